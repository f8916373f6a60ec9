// Runs the passes, and applies NOLINT comments to what they find.

#ifndef INCLINT_LINT_RUNPASSES_H
#define INCLINT_LINT_RUNPASSES_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Lint/Severities.h"
#include "Passes/PassContext.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct Checked {
  /// Graded, and for the whole graph, whether selected or not.
  Diagnostics List;
  /// How many selected findings NOLINT comments hid.
  size_t Suppressed = 0;
  size_t Undecided = 0, Unfollowed = 0;

  /// Appends the result of another project.
  void add(Checked More);
};

/// Whether \p D has its place or one of its hops under a named path.
bool isSelected(const ProjectVersion &State, const Diagnostic &D);

std::vector<Diagnostic *> inPrintOrder(Diagnostics &List);

/// What the passes are told of the run. Each is as in PassInput.
struct Focus {
  ArrayRef<IncludeId> Touched;
  function_ref<bool(Check, const Key &)> IsKnown;
  bool IsCompared = false;
  ArrayRef<LostInclude> Lost;
  /// The only files in which the checks that read names need look, and the same
  /// for the other checks; null for all.
  const llvm::BitVector *Wanted = nullptr, *Watched = nullptr;
};

Checked runPasses(const ProjectVersion &State, const Severities &Levels,
                  const Focus &On);

} // namespace inclint

#endif // INCLINT_LINT_RUNPASSES_H
