#ifndef INCLINT_GRAPH_MAPRECORD_H
#define INCLINT_GRAPH_MAPRECORD_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// Whether a node is joined to the root of its map by one include.
enum class Directness : uint8_t { No, Maybe, Yes };

/// Where a node is drawn, in pixels; all zero if that is not known.
struct MapBox {
  int32_t Left = 0, Top = 0, Right = 0, Bottom = 0;
};

/// One box of a map.
struct MapNode {
  static constexpr uint32_t NoSource = ~uint32_t(0);

  /// As in the map; made up where the dialect has no ids.
  StringRef Id;
  /// The file's name with as much path as the map tells; empty if it does not.
  StringRef Name;
  /// The name of the page that it links to, escapes and all; empty if none.
  StringRef Page;
  Span Where;
  /// The FileId of the source that the name is tied to.
  uint32_t Source = NoSource;
  /// The FileId that stands for it in its set; none if it has no link.
  uint32_t Joined = NoSource;
  MapBox Drawn;
  Directness Direct = Directness::No;
  /// Linked through a tag file, so a file of another project.
  bool Foreign = false;
  /// Tied to one path, by the sources or by the root of a map.
  bool Placed = false;
  /// An import in the sources may join it to a node that is nearer the root.
  bool ByImport = false;
};

/// Joins two indices into MapRecord::Nodes, from includer to included.
struct MapEdge {
  uint32_t From, To;
  Span Where;
};

/// Something that Doxygen and Graphviz would not write.
struct MapDefect {
  Span Where;
  std::string Message;
  /// The other entry that takes part, if Note is not empty.
  Span Other;
  StringRef Note;
};

/// One Doxygen include map, less its damaged entries.
struct MapRecord {
  /// The absolute path of the file that holds it, and that file's FileId.
  StringRef File;
  uint32_t Site = 0;
  /// Its index in IncludeGraph::MapSets.
  uint32_t Set = 0;
  /// Where it starts.
  Span Where;
  /// The root comes first, even in the dialects that do not draw it.
  std::vector<MapNode> Nodes;
  std::vector<MapEdge> Edges;
  /// Those of the file as a whole are with its first map, as is stray text.
  std::vector<MapDefect> Defects;
  Span StrayText;
  uint32_t StrayLines = 0;
  /// First and last lines of what `cond` commands hide in the root's source.
  std::vector<std::pair<uint32_t, uint32_t>> HiddenLines;
  /// Shows what includes the root.
  bool Reverse = false;
  /// Nothing tells its direction, so Reverse is what the user asked for.
  bool DirectionAssumed = false;
  /// Edges are the map's own, and not the few that its layout gives away.
  bool RealEdges = false;
  /// Also draws the headers that Doxygen did not read.
  bool ShowsUnlinked = false;
  /// Its set has sources, and the root is neither among them nor on disk.
  bool RootGone = false;

  const MapNode &root() const { return Nodes.front(); }
};

/// The maps of one Doxygen output directory.
struct MapSet {
  /// Some root matches a source.
  bool HasSources = false;
  /// The FileIds of the sources that have a page there, sorted.
  std::vector<uint32_t> Documented;
  /// Those that have none, but a `file` command that should give them one.
  std::vector<uint32_t> NewlyDocumented;
};

} // namespace inclint

#endif // INCLINT_GRAPH_MAPRECORD_H
