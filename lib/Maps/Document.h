// The steps from the text of one file to its map records, in their order. The
// first take maps as they are written, whatever they are graphs of.

#ifndef INCLINT_MAPS_DOCUMENT_H
#define INCLINT_MAPS_DOCUMENT_H

#include "Basic/LLVM.h"
#include "Graph/MapRecord.h"
#include "Maps/Links.h"
#include "Maps/Markup.h"

namespace inclint::maps {

/// One `<area>`.
struct MapEntry {
  enum class Kind : uint8_t {
    Unknown,      ///< Has no id, or a bad one.
    Node,         ///< `node7`, numbered by Graphviz without gaps.
    NumberedNode, ///< `Node000007`, numbered by Doxygen.
    Edge,         ///< `edge1_Node000001_Node000007`
  };
  Kind What = Kind::Unknown;
  /// Slices of the text: all of it, and the attributes that it has.
  StringRef Text, IdText, LinkText, CoordsText;
  StringRef Id;
  /// Of a node, or of an edge's two ends. Zero if it is not to be trusted.
  uint32_t Number = 0, Head = 0;
  std::optional<MapBox> Bounds;
  PageLink Target;
  /// The first thing wrong with it: one entry gives at most one finding.
  std::optional<Fault> Damage;
  bool Polygon = false, Closed = false;
  /// Its XML is broken, so an attribute that it lacks may only be unreadable.
  bool Garbled = false;
  /// Has `title=" "`, which makes Graphviz write the nodes without links too.
  bool BlankTitle = false;
  /// Lies in a merge conflict, where entries may contradict each other.
  bool Contested = false;
  /// Left out of the graph without a finding of its own.
  bool Dropped = false;

  bool isLinked() const { return !LinkText.empty(); }
  bool isNode() const {
    return What == Kind::Node || What == Kind::NumberedNode;
  }
  bool isSound() const { return !Damage && !Dropped; }

  void fail(StringRef At, const Twine &Message, StringRef Other = "",
            StringRef Note = "") {
    if (!Damage)
      Damage = {At, Message.str(), Other, Note};
  }
};

/// Reads what it can of \p Area, however damaged that is.
MapEntry readEntry(const MarkupToken &Area, Arena &Memory);

struct RawMap {
  enum class Form : uint8_t {
    Element, ///< `<map>`
    Bare,    ///< `<area>` lines alone.
    Lines,   ///< `base referer`, then `rect` lines.
  };
  Form Written = Form::Element;
  /// The start tag, or else the first line.
  StringRef Start;
  /// Attributes of the start tag; Text is empty where there is none.
  Attribute Id, Name;
  /// In a page, the file of the picture that it belongs to.
  StringRef Image;
  std::vector<MapEntry> Entries;
  /// Those that belong to no entry.
  std::vector<Fault> Faults;
  /// The start tag has a fault, so its attributes get no further one.
  bool BadStart = false;
  /// Any number of entries may be lost, for a reason that is reported.
  bool Incomplete = false;
};

struct MapDocument {
  std::vector<RawMap> Maps;
  /// One for each line's worth of text that is no part of a map.
  std::vector<StringRef> Stray;
};

/// Reads the dialects made of tags. Outside the maps of a page, and within its
/// values, anything goes.
MapDocument readTags(const Conflicts &Text, bool IsPage, Arena &Memory);

/// Reads the oldest dialect, which has a line of words for each node.
MapDocument readLines(const Conflicts &Text, Arena &Memory);

/// Whether \p C may be part of a margin of line numbers or quotation marks.
inline bool isMarginChar(char C) {
  return StringRef("0123456789 \t|:.>+").contains(C);
}

/// What a map's entries say of the Doxygen that wrote it.
struct MapDialect {
  /// Node or NumberedNode; Unknown if entries have no ids.
  MapEntry::Kind Ids = MapEntry::Kind::Unknown;
  /// The root and the nodes without links have entries too.
  bool AllNodes = false;

  bool hasIds() const { return Ids != MapEntry::Kind::Unknown; }
  /// Whether \p E is, or before its damage may have been, a node.
  bool mayBeNode(const MapEntry &E) const {
    return E.isNode() ||
           (E.What != MapEntry::Kind::Edge && (!E.Polygon || E.isLinked()));
  }
};

/// Marks the entries of \p Map that contradict others, and adds a fault for
/// each loss that no damaged entry explains.
MapDialect validate(RawMap &Map);

// Telling include maps from everything else, and finding their roots.

struct Identity {
  /// The root's path or name; empty if nothing tells it.
  StringRef Root;
  /// The name of the root's page, if the name of the graph's file gives it.
  StringRef Page;
  /// Forward, Reverse or Unknown.
  GraphName::Kind Direction = GraphName::Kind::Unknown;
};

/// What \p Map shows, or nothing if it is no include map. \p FileName is that
/// of its file, and \p Page the text of that file if it is an HTML page. Adds
/// the faults of its `id` and `name`. Strings live in \p Memory.
std::optional<Identity> identify(RawMap &Map, const GraphName &FileName,
                                 StringRef Page, Arena &Memory);

/// Whether \p Start, the start of a file, is that of an HTML page.
bool isPage(StringRef Path, StringRef Start);

/// Whether a file that starts with \p Start is worth reading in full.
bool mayHoldMap(StringRef Start);

/// What a file is that Doxygen leaves beside a map, under the same stem; empty
/// if it is none of those.
StringRef describeCompanion(StringRef Path, StringRef Text);

/// What a file that holds no map at all is, such as "a linker map"; empty if
/// that is not known.
StringRef describeOtherFile(StringRef Text);

// What the layout of a map without edges gives away about them.

/// A node other than the root.
struct LayoutNode {
  static constexpr uint32_t Unknown = ~uint32_t(0), Root = Unknown - 1;

  /// Its number in the map, or zero.
  uint32_t Number = 0;
  /// How far its centre is from the root's side of the picture, or Unknown.
  uint32_t Depth = Unknown;
  /// Doxygen read the file, so it may have includes of its own.
  bool Linked = false;

  // Results.
  Directness Direct = Directness::Maybe;
  /// The index of a node that has an edge to it, Root or Unknown.
  uint32_t Parent = Unknown;
};

/// Fills in the results of \p Nodes, which are in the order of the map.
/// \p Lost are the numbers of nodes whose entries are gone. \p Complete says
/// that no node is absent but for those.
void recoverEdges(MutableArrayRef<LayoutNode> Nodes, ArrayRef<uint32_t> Lost,
                  bool Complete);

struct FileMaps {
  std::vector<MapRecord> Maps;
  /// If there are none: what the file is instead, or empty if not known.
  StringRef Instead;
};

/// Reads the include maps in \p Text, the contents of \p Path. The records'
/// strings live in \p Memory; \p Scratch may be reset afterwards.
FileMaps readMaps(StringRef Path, StringRef Text, bool AssumeReverse,
                  Arena &Memory, Arena &Scratch);

} // namespace inclint::maps

#endif // INCLINT_MAPS_DOCUMENT_H
