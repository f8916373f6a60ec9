// From a version of a project to the findings that are shown.

#ifndef INCLINT_LINT_LINT_H
#define INCLINT_LINT_LINT_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// The findings to show: selected, not suppressed, graded and sorted. They
/// point into \p State and \p Rules. Unless \p AllWasRead, no entry of the
/// baseline is called unused.
/// If \p Open is given, the checks that read names look only in those files.
LintResult lint(const ProjectVersion &State, const Policy &Rules,
                bool AllWasRead, const llvm::BitVector *Open = nullptr);

/// The findings about structure that would be shown if they were selected.
Diagnostics findViolations(const ProjectVersion &State, const Policy &Rules);

/// Marks the IncludeIds at fault in those.
std::vector<bool> findOffendingIncludes(const ProjectVersion &State,
                                        const Policy &Rules);

/// Brings the baseline in line with the findings; with \p Add, adding new ones.
/// Returns a line that says what it did.
/// \p Added gets a line for each entry that is new or higher.
std::string updateBaseline(const ProjectVersion &State, const Policy &Rules,
                           bool Add, Problems &Errors,
                           std::vector<std::string> *Added = nullptr);

} // namespace inclint

#endif // INCLINT_LINT_LINT_H
