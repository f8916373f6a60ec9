#ifndef INCLINT_LINT_KNOWN_H
#define INCLINT_LINT_KNOWN_H

#include "Lint/Policy.h"

namespace inclint {

/// What is not news in one version of a project, and where the news may be.
struct Known {
  /// What the earlier revision has, and that together with the baseline.
  KeyCounts Earlier, Allowed;
  /// The includes that the change or the editor touched; sorted.
  std::vector<IncludeId> Touched;
};

Known findKnown(const ProjectVersion &State, const Policy &Rules);

} // namespace inclint

#endif // INCLINT_LINT_KNOWN_H
