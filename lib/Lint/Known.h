// The gate's rule: a finding is not news if the baseline accepts it, or if a
// plain lint of an earlier revision showed it, and as gravely. So a change that
// passes never makes a plain lint fail where it passed.

#ifndef INCLINT_LINT_KNOWN_H
#define INCLINT_LINT_KNOWN_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Lint/Baseline.h"
#include "Lint/Filter.h"
#include "Lint/Policy.h"
#include "Passes/PassContext.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// What is not news in one version of a project, and where the news may be.
struct Known {
  Allowance Allowed;
  /// The includes that the change or the editor touched; sorted.
  std::vector<IncludeId> Touched;
  std::vector<LostInclude> Lost;
  /// The baseline with its entries at the paths that renamed files have now,
  /// and how many that moves.
  Baseline Carried;
  size_t CarriedCount = 0;
  /// The entries that some earlier revision had and did not need either.
  llvm::StringSet<> AlreadyUnused;
};

Known findKnown(const ProjectVersion &State, const Policy &Rules);

} // namespace inclint

#endif // INCLINT_LINT_KNOWN_H
