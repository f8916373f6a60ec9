// One `<area>`, and the checks that need no other.

#ifndef INCLINT_MAPS_ENTRY_H
#define INCLINT_MAPS_ENTRY_H

#include "Basic/LLVM.h"
#include "Graph/MapRecord.h"
#include "Maps/Links.h"
#include "Maps/Markup.h"

namespace inclint::maps {

struct Entry {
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
  Link Target;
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
Entry readEntry(const Piece &Area, Arena &Memory);

} // namespace inclint::maps

#endif // INCLINT_MAPS_ENTRY_H
