// What maps without sizes can say of cost.

#ifndef INCLINT_COST_MAPWEIGHTS_H
#define INCLINT_COST_MAPWEIGHTS_H

#include "Basic/LLVM.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Files with a count of other files, the highest first. None counts 0.
struct MapWeights {
  /// How many each reaches, and by how many each is reached.
  std::vector<std::pair<FileId, uint32_t>> Reaching, Reached;
};

MapWeights weighMaps(const View &In);

} // namespace inclint

#endif // INCLINT_COST_MAPWEIGHTS_H
