#ifndef INCLINT_MAPPROOF_MAPECHOES_H
#define INCLINT_MAPPROOF_MAPECHOES_H

#include "Basic/Diagnostic.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Removes from \p Findings, which are those of one check, the ones that maps
/// give again: what the sources show too, and what a root reaches only because
/// of an include that is reported itself.
void dropMapEchoes(const IncludeGraph &G, Diagnostics &Findings);

} // namespace inclint

#endif // INCLINT_MAPPROOF_MAPECHOES_H
