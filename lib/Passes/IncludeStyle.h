// The parts of include-style that have files of their own.

#ifndef INCLINT_PASSES_INCLUDESTYLE_H
#define INCLINT_PASSES_INCLUDESTYLE_H

#include "Basic/Diagnostic.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"

namespace inclint {

void checkGuardStyle(PassContext &C);
void checkOwnHeaderFirst(PassContext &C);

/// Whether anyone will see \p D, the latest finding, which is in \p F. Proving
/// a fix safe takes time.
inline bool isWorthFixing(const PassContext &C, FileId F, const Diagnostic &D) {
  return C.wants(F) && !(C.IsKnown && C.IsKnown(D.Id, D.Keys[0]));
}

} // namespace inclint

#endif // INCLINT_PASSES_INCLUDESTYLE_H
