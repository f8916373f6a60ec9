#ifndef INCLINT_MAPS_JOIN_H
#define INCLINT_MAPS_JOIN_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Maps/Placement.h"

namespace inclint::maps {

/// Appends to \p G the includes that the maps of \p Set show between their
/// files, which are the last in \p G: one for each pair, however many maps
/// show it.
void joinMaps(const SetInProgress &Set, IncludeGraph &G, Arena &Memory);

} // namespace inclint::maps

#endif // INCLINT_MAPS_JOIN_H
