// From a graph to the findings that are shown.

#ifndef INCLINT_DRIVER_LINTER_H
#define INCLINT_DRIVER_LINTER_H

#include "Driver/BaselineFile.h"
#include "Driver/Checking.h"
#include "Driver/Workspace.h"

namespace inclint {

class Linter {
public:
  /// Reads the baseline, and the earlier revision if there is one.
  Linter(Workspace &Work, Snapshot &State);

  /// False if the baseline could not be read.
  bool isReady() const { return Ready; }

  /// The findings to show: selected, not suppressed, graded, sorted, with
  /// fixes. They last as long as this object.
  Findings run();

  /// Marks the IncludeIds that break a rule of structure, in findings that
  /// would be shown if they were selected.
  std::vector<bool> offendingIncludes();

  /// Brings the baseline in line with the findings; with \p Add, adding new
  /// ones.
  void updateBaseline(bool Add);

private:
  Checked check();

  Workspace &Work;
  Snapshot &State;
  Severities Levels;
  std::optional<BaselineFile> Accepted;
  bool Ready;
  /// What the earlier revision has, and that together with the baseline.
  KeyCounts Earlier, Allowed;
  std::vector<IncludeId> Touched;
  Diagnostics Shown;
};

} // namespace inclint

#endif // INCLINT_DRIVER_LINTER_H
