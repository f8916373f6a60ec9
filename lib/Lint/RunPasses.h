// Runs the passes, and applies NOLINT comments to what they find.

#ifndef INCLINT_LINT_RUNPASSES_H
#define INCLINT_LINT_RUNPASSES_H

#include "Lint/Severities.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct Checked {
  /// For the whole graph, whether selected or not.
  Diagnostics List;
  /// How many selected findings NOLINT comments hid.
  size_t Suppressed = 0;
  size_t Undecided = 0;
};

/// Whether \p D has its place or one of its hops under a named path.
bool isSelected(const ProjectVersion &State, const Diagnostic &D);

/// \p Touched and \p IsKnown are as in PassInput.
Checked runPasses(const ProjectVersion &State, const Severities &Levels,
                  ArrayRef<IncludeId> Touched = {},
                  function_ref<bool(Check, const Key &)> IsKnown = nullptr);

} // namespace inclint

#endif // INCLINT_LINT_RUNPASSES_H
