// The last step of a lint: from the graded findings to those that are shown.

#ifndef INCLINT_LINT_FILTER_H
#define INCLINT_LINT_FILTER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// Sixteen hexadecimal digits.
std::string fingerprintOf(StringRef Text);

/// Leaves in \p List the findings to show, sorted and with their fingerprints.
/// One that has a hop among \p Touched is shown there. Returns how many it
/// dropped for being accepted.
size_t filter(Diagnostics &List, const ProjectVersion &State,
              StringRef BaselinePath, ArrayRef<IncludeId> Touched);

} // namespace inclint

#endif // INCLINT_LINT_FILTER_H
