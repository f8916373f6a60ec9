#ifndef INCLINT_MAPPROOF_MAPSTALENESS_H
#define INCLINT_MAPPROOF_MAPSTALENESS_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapReach.h"

namespace inclint {

/// Where a map and the source of its root disagree.
struct Staleness {
  /// The nodes that the sources do not join to the root.
  std::vector<const MapNode *> Unreached;
  /// The root's includes that the map should show and does not.
  std::vector<const Include *> Lacking;
};

/// Compares \p Map, whose root is tied to a source, with the sources. Leaves
/// out whatever Doxygen may have seen differently or cut from the graph.
Staleness compareWithSources(const MapRecord &Map, const IncludeGraph &G,
                             MapReach &Reach);

} // namespace inclint

#endif // INCLINT_MAPPROOF_MAPSTALENESS_H
