// What a lint holds a project against. It is loaded once, and serves every
// version that fixes or edits then make.

#ifndef INCLINT_LINT_POLICY_H
#define INCLINT_LINT_POLICY_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Revisions.h"
#include "Lint/Baseline.h"
#include "Lint/BaselineFile.h"
#include "Lint/LintOptions.h"

namespace inclint {

/// A revision that a change is compared with, as a plain lint of it would end.
struct BaseRevision {
  const Revision &Past;
  std::unique_ptr<ProjectVersion> State;
  Baseline Accepted;
  /// All its findings, marked where its own baseline accepts them.
  Diagnostics Found;
};

struct Policy {
  Severities Levels;
  BaselineFile Accepted;
  std::vector<BaseRevision> Bases;
  /// The files in which the checks that read names may find something new.
  /// Unset means all.
  std::optional<llvm::StringSet<>> Affected;
};

/// Reads the baseline, and lints each of \p Bases. Nothing if the baseline or a
/// revision could not be read. \p WillEdit says that \p State is not the last
/// version to be linted.
std::optional<Policy> loadPolicy(const ProjectVersion &State,
                                 const LintOptions &Opts,
                                 ArrayRef<Revision> Bases, bool WillEdit,
                                 Problems &Errors);

} // namespace inclint

#endif // INCLINT_LINT_POLICY_H
