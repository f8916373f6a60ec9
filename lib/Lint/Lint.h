// From a version of a project to the findings that are shown.

#ifndef INCLINT_LINT_LINT_H
#define INCLINT_LINT_LINT_H

#include "Lint/Policy.h"
#include "Lint/RunPasses.h"

namespace inclint {

/// The findings to show: selected, not suppressed, graded and sorted. They
/// point into \p State and \p Rules. Unless \p AllWasRead, no entry of the
/// baseline is called unused.
Checked lint(const ProjectVersion &State, const Policy &Rules, bool AllWasRead);

/// Marks the IncludeIds that break a rule of structure, in findings that would
/// be shown if they were selected.
std::vector<bool> findOffendingIncludes(const ProjectVersion &State,
                                        const Policy &Rules);

/// Brings the baseline in line with the findings; with \p Add, adding new ones.
/// Returns a line that says what it did.
std::string updateBaseline(const ProjectVersion &State, const Policy &Rules,
                           bool Add, Problems &Errors);

} // namespace inclint

#endif // INCLINT_LINT_LINT_H
