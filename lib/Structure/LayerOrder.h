#ifndef INCLINT_STRUCTURE_LAYERORDER_H
#define INCLINT_STRUCTURE_LAYERORDER_H

#include "Basic/LLVM.h"
#include "Structure/GroupGraph.h"

namespace inclint {

/// The nodes of \p Groups from the top down, so that few includes point up: the
/// fewest possible, unless more than 18 groups all depend on each other.
std::vector<uint32_t> orderAsLayers(const GroupGraph &Groups);

/// Packs \p Order into few levels, top first, with no more includes pointing up
/// or across. Groups that nothing uses go to the top.
std::vector<std::vector<uint32_t>> packIntoLevels(const GroupGraph &Groups,
                                                  ArrayRef<uint32_t> Order);

} // namespace inclint

#endif // INCLINT_STRUCTURE_LAYERORDER_H
