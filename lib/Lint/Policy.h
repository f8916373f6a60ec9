// What a lint holds a project against. It is loaded once, and serves every
// version that fixes or edits then make.

#ifndef INCLINT_LINT_POLICY_H
#define INCLINT_LINT_POLICY_H

#include "Git/Revisions.h"
#include "Lint/BaselineFile.h"

namespace inclint {

/// The revision that a change is compared with, and its findings.
struct BaseRevision {
  const Revisions &Versions;
  std::unique_ptr<ProjectVersion> State;
  Diagnostics Found;
};

struct Policy {
  Severities Levels;
  BaselineFile Accepted;
  std::optional<BaseRevision> Base;
};

/// Reads the baseline, and lints the base of \p Versions if \p State has one.
/// Nothing if the baseline could not be read.
std::optional<Policy> loadPolicy(const ProjectVersion &State,
                                 const LintOptions &Opts,
                                 const Revisions &Versions, Problems &Errors);

} // namespace inclint

#endif // INCLINT_LINT_POLICY_H
