// What the layout of a map without edges gives away about them.

#ifndef INCLINT_MAPS_LAYOUT_H
#define INCLINT_MAPS_LAYOUT_H

#include "Basic/LLVM.h"
#include "Graph/MapRecord.h"

namespace inclint::maps {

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

} // namespace inclint::maps

#endif // INCLINT_MAPS_LAYOUT_H
