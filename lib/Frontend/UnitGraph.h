#ifndef INCLINT_FRONTEND_UNITGRAPH_H
#define INCLINT_FRONTEND_UNITGRAPH_H

#include "Basic/LLVM.h"
#include "Frontend/Sources.h"
#include "Frontend/UnitWalker.h"

namespace inclint {

/// Puts the files and includes of \p Traces, one for each of \p Plans, in the
/// graph, which is empty. Empties the traces as it goes.
void addTraces(Sources &All, ArrayRef<UnitPlan> Plans,
               MutableArrayRef<UnitTrace> Traces);

} // namespace inclint

#endif // INCLINT_FRONTEND_UNITGRAPH_H
