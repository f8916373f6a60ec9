// The source files that a change may reach.

#ifndef INCLINT_PROJECT_AFFECTED_H
#define INCLINT_PROJECT_AFFECTED_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Revisions.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// Paths are absolute and sorted.
struct Affected {
  std::vector<std::string> Changed, Sources;
  /// The sources that are listed only because they reach an include that may
  /// name any file, and one such include.
  std::vector<std::string> Assumed;
  std::optional<Location> Computed;
  /// The changed files that may alter how any source is compiled.
  std::vector<std::string> BuildFiles;
};

/// The directories to open for a question about \p Files, which need not exist:
/// the whole project, since any source may read them.
std::vector<std::string> projectsAround(const ProjectOptions &Opts,
                                        ArrayRef<std::string> Files);

/// The sources of \p State that may, under any macros, read one of \p Files or
/// a file that differs from one of \p Bases. A directory stands for all that is
/// under it.
Affected findAffected(const ProjectVersion &State, ArrayRef<std::string> Files,
                      ArrayRef<Revision> Bases, Problems &Errors);

} // namespace inclint

#endif // INCLINT_PROJECT_AFFECTED_H
