#ifndef INCLINT_PASSES_INCLUDEORDER_H
#define INCLINT_PASSES_INCLUDEORDER_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"

namespace inclint {

/// Whether \p Moved is sure to mean the same above \p Before as below them, and
/// they below it.
bool mayMoveAbove(const PassInput &C, const Include &Moved,
                  ArrayRef<Include> Before);

} // namespace inclint

#endif // INCLINT_PASSES_INCLUDEORDER_H
