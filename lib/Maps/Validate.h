// The checks that compare the entries of an include map with each other.

#ifndef INCLINT_MAPS_VALIDATE_H
#define INCLINT_MAPS_VALIDATE_H

#include "Maps/Document.h"
#include "Maps/Entry.h"

namespace inclint::maps {

/// What a map's entries say of the Doxygen that wrote it.
struct Dialect {
  /// Node or NumberedNode; Unknown if entries have no ids.
  Entry::Kind Ids = Entry::Kind::Unknown;
  /// The root and the nodes without links have entries too.
  bool AllNodes = false;

  bool hasIds() const { return Ids != Entry::Kind::Unknown; }
  /// Whether \p E is, or before its damage may have been, a node.
  bool mayBeNode(const Entry &E) const {
    return E.isNode() ||
           (E.What != Entry::Kind::Edge && (!E.Polygon || E.isLinked()));
  }
};

/// Marks the entries of \p Map that contradict others, and adds a fault for
/// each loss that no damaged entry explains.
Dialect validate(RawMap &Map);

} // namespace inclint::maps

#endif // INCLINT_MAPS_VALIDATE_H
