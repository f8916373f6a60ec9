// A baseline as one run reads, judges and rewrites it.

#ifndef INCLINT_DRIVER_BASELINEFILE_H
#define INCLINT_DRIVER_BASELINEFILE_H

#include "Driver/Baseline.h"
#include "Driver/Severities.h"
#include "Driver/Snapshot.h"

namespace inclint {

class BaselineFile {
public:
  /// Reads the file that the options name, if it is there.
  BaselineFile(Snapshot &State, const Severities &Levels, Problems &Errors);

  /// Raises \p Allowed to what the baseline accepts, in either mode.
  void allow(KeyCounts &Allowed) const;

  /// A warning for each entry that this run could judge, that \p Current lacks
  /// and that \p IsNews accepts. \p Current counts the findings of the whole
  /// graph.
  void reportUnused(const KeyCounts &Current,
                    function_ref<bool(StringRef Spelled)> IsNews,
                    Diagnostics &Into);

  /// Lowers or drops the entries that this run could judge to match \p Current,
  /// adds \p Added, and writes the file. Returns a line that says what it did.
  std::string rewrite(const KeyCounts &Current, const KeyCounts &Added,
                      Problems &Errors);

private:
  bool canJudge(const Baseline::Name &Named, uint64_t Count);

  Snapshot &State;
  const Severities &Levels;
  std::string Path;
  Baseline Contents;
  bool Exists = false;
  /// The files of the graph and their limits, once an entry is to be judged.
  llvm::DenseMap<StringRef, FileId> Read;
  std::vector<const Limit *> FanOutLimits;
};

} // namespace inclint

#endif // INCLINT_DRIVER_BASELINEFILE_H
