#ifndef INCLINT_FRONTEND_LINKMODULES_H
#define INCLINT_FRONTEND_LINKMODULES_H

#include "Graph/IncludeGraph.h"

namespace inclint {

/// Once all sources are in \p G, and before any map is: makes each import of a
/// named module an edge to the file that provides it.
void linkModules(IncludeGraph &G);

} // namespace inclint

#endif // INCLINT_FRONTEND_LINKMODULES_H
