// Runs the passes, and applies NOLINT comments to what they find.

#ifndef INCLINT_LINT_RUNPASSES_H
#define INCLINT_LINT_RUNPASSES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Lint/Severities.h"
#include "Passes/PassContext.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct LintResult {
  /// Graded, and for the whole graph, whether selected or not.
  Diagnostics List;
  /// How many selected findings NOLINT comments hid.
  size_t Suppressed = 0;
  size_t Undecided = 0, Unfollowed = 0;

  /// Appends the result of another project.
  void add(LintResult More);
};

/// Whether \p D has its place or one of its hops under a named path.
bool isSelected(const ProjectVersion &State, const Diagnostic &D);

std::vector<Diagnostic *> inPrintOrder(Diagnostics &List);

/// On.Wanted is for the checks that read names. \p Watched is the same for the
/// other checks.
LintResult runPasses(const ProjectVersion &State, const Severities &Levels,
                     const RunScope &On,
                     const llvm::BitVector *Watched = nullptr);

} // namespace inclint

#endif // INCLINT_LINT_RUNPASSES_H
