// The checks. Each takes the graph and the configuration and adds findings to
// its context; none reads, writes or prints.

#ifndef INCLINT_PASSES_PASSES_H
#define INCLINT_PASSES_PASSES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"

namespace inclint {

#define CHECK(Id, ...) void check##Id(PassContext &C);
#include "Basic/Checks.def"

/// Runs the pass of the check \p C is for.
inline void runPass(PassContext &C) {
  switch (C.Id) {
#define CHECK(Id, ...)                                                         \
  case Check::Id:                                                              \
    return check##Id(C);
#include "Basic/Checks.def"
  }
}

// The parts of include-style that have files of their own.

void checkGuardStyle(PassContext &C);
void checkOwnHeaderFirst(PassContext &C);

/// Whether anyone will see \p D, the latest finding, which is in \p F. Proving
/// a fix safe takes time.
inline bool isWorthFixing(const PassContext &C, FileId F, const Diagnostic &D) {
  return C.wants(F) && !(C.IsKnown && C.IsKnown(D.Id, D.Keys[0]));
}

/// Visits the configuration's `dependencies` and then the build's targets, as
/// far as the run is held to them.
void forEachRuleSet(const PassContext &C,
                    function_ref<void(const Ownership &)> Visit);

/// The part of forbidden-include that `DEPS` files drive. Passes over the
/// includes in \p Reported, and adds its own to them.
void checkDepsRules(PassContext &C, llvm::BitVector &Reported);

} // namespace inclint

#endif // INCLINT_PASSES_PASSES_H
