// A baseline as a run reads, judges and rewrites it.

#ifndef INCLINT_LINT_BASELINEFILE_H
#define INCLINT_LINT_BASELINEFILE_H

#include "Lint/Baseline.h"
#include "Lint/Severities.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct BaselineFile {
  /// Reads the file that \p Opts name in \p State, if it is there.
  static BaselineFile load(const ProjectVersion &State, const LintOptions &Opts,
                           Problems &Errors);

  /// Raises \p Allowed to what the baseline accepts, in either mode.
  void allow(KeyCounts &Allowed) const;

  std::string Path;
  Baseline Contents;
  bool Exists = false;
};

/// Holds the entries of a baseline against what one run found.
class BaselineReview {
public:
  /// \p Current counts the findings of the whole graph of \p State.
  BaselineReview(const BaselineFile &Accepted, const ProjectVersion &State,
                 const Severities &Levels, const KeyCounts &Current)
      : Accepted(Accepted), State(State), Levels(Levels), Current(Current) {}

  /// A warning for each entry that this run could judge, that is not needed and
  /// that \p IsNews accepts.
  void reportUnused(function_ref<bool(StringRef Spelled)> IsNews,
                    Diagnostics &Into);

  /// Lowers or drops the entries that this run could judge, adds \p Added, and
  /// writes the file. Returns a line that says what it did.
  std::string rewrite(const KeyCounts &Added, Problems &Errors);

private:
  bool canJudge(const Baseline::Name &Named, uint64_t Count);

  const BaselineFile &Accepted;
  const ProjectVersion &State;
  const Severities &Levels;
  const KeyCounts &Current;
  /// The files of the graph and their limits, once an entry is to be judged.
  llvm::DenseMap<StringRef, FileId> Read;
  std::vector<const Limit *> FanOutLimits;
};

} // namespace inclint

#endif // INCLINT_LINT_BASELINEFILE_H
