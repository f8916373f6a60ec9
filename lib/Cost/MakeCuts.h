// Makes the edits of many includes, in memory.

#ifndef INCLINT_COST_MAKECUTS_H
#define INCLINT_COST_MAKECUTS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Workload.h"
#include "Fix/Rewriter.h"

namespace inclint {

class ProjectVersion;
class Verifier;

struct MadeCuts {
  Rewriter Edited;
  /// How many lines have gone.
  size_t Count = 0;
  /// What the build read, and what it reads with the edits.
  ReadVolume Before, After;
  /// For each named line, what was done or why nothing could be.
  std::vector<std::string> Remarks;
  /// A warning for each file that kept an edit from being made.
  Problems ReadOnly;
};

/// Cuts all the lines \p Named, or none. Without any, makes each safe edit that
/// saves something, outside public headers. \p Judge may refuse edits.
MadeCuts makeCuts(const ProjectVersion &State, ArrayRef<Location> Named,
                  Verifier &Judge, Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_MAKECUTS_H
