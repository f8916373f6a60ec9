// A finding is not new if the baseline accepts it, or if a plain lint of the
// base revision showed it at no lower a severity. So a change that passes
// --since never makes a plain lint fail where it passed.

#ifndef INCLINT_LINT_KNOWN_H
#define INCLINT_LINT_KNOWN_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Lint/Baseline.h"
#include "Lint/Policy.h"
#include "Passes/PassContext.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// How many findings of each key are not new. An error counts against AsError,
/// so a warning that has become an error is new.
struct Allowance {
  KeyCounts Any, AsError;

  void add(const Baseline &Accepted) {
    Accepted.allow(Any);
    Accepted.allow(AsError);
  }
  bool has(Check Id, const Key &K, StringRef Root) const {
    return !Any.empty() && Any.count(spellKey(Id, K, Root));
  }
};

/// Marks the findings of \p List that \p Allowed accounts for as accepted. Of
/// several alike, those that \p Touched has no hop of go first.
void markAccepted(Diagnostics &List, const Allowance &Allowed, StringRef Root,
                  ArrayRef<IncludeId> Touched);

/// The findings that are not new in one version of a project, and the lines on
/// which new ones are shown.
struct KnownFindings {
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

KnownFindings findKnown(const ProjectVersion &State, const Policy &Rules);

/// Holds the findings of the whole graph against what is known. It marks those
/// that are accepted, and adds one for each unused entry of the baseline. \p
/// Looked is as for BaselineReview; if it is null, no entry is called unused.
void compareWithKnown(Diagnostics &List, const KnownFindings &Old,
                      const ProjectVersion &State, const Policy &Rules,
                      const llvm::BitVector *Looked);

} // namespace inclint

#endif // INCLINT_LINT_KNOWN_H
