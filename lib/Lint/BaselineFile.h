// A baseline as a run reads, judges and rewrites it.

#ifndef INCLINT_LINT_BASELINEFILE_H
#define INCLINT_LINT_BASELINEFILE_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/LintOptions.h"
#include "Lint/Severities.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct BaselineFile {
  /// Reads the file that \p Opts name in \p State, if it is there.
  static BaselineFile load(const ProjectVersion &State, const LintOptions &Opts,
                           Problems &Errors);

  std::string Path;
  Baseline Contents;
  bool Exists = false;
  /// The file has paths in another case than a disk that ignores case does.
  bool IsRespelled = false;
  /// The mode of this run, as entries spell it.
  std::string Mode;
};

/// Holds the entries of a baseline against what one run found.
class BaselineReview {
public:
  /// \p Current counts the findings of the whole graph of \p State. The checks
  /// that read names have judged only the files that \p Looked marks.
  BaselineReview(const BaselineFile &Accepted, const ProjectVersion &State,
                 const Severities &Levels, const KeyCounts &Current,
                 const llvm::BitVector &Looked)
      : Accepted(Accepted), State(State), Levels(Levels), Current(Current),
        Looked(Looked) {}

  /// A warning for each entry that this run could judge and that is not needed,
  /// unless its key is among \p Except.
  Diagnostics findUnused(const llvm::StringSet<> &Except);

  /// Lowers or drops the entries that this run could judge, adds \p Wanted, and
  /// writes the file. Returns a line that says what it did, and gives \p Added
  /// a line for each entry that is new or higher.
  std::string rewrite(const KeyCounts &Wanted, std::vector<std::string> &Added,
                      Problems &Errors);

private:
  bool isSparse();
  bool canJudge(const Baseline::Name &Named, uint64_t Count);

  const BaselineFile &Accepted;
  const ProjectVersion &State;
  const Severities &Levels;
  const KeyCounts &Current;
  const llvm::BitVector &Looked;
  /// The files of the graph and their limits, once an entry is to be judged.
  llvm::DenseMap<StringRef, FileId> Read;
  std::vector<const Limit *> FanOutLimits;
  std::optional<bool> Sparse;
};

} // namespace inclint

#endif // INCLINT_LINT_BASELINEFILE_H
