// Several projects in one run, each under its own configuration.

#ifndef INCLINT_PROJECT_NESTED_H
#define INCLINT_PROJECT_NESTED_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Revisions.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// \p Paths, with those apart that lie in another configured project than the
/// first does. There is always a first group.
std::vector<std::vector<std::string>>
groupByProject(const ProjectOptions &Opts, ArrayRef<std::string> Paths);

/// With `--nested`, adds to \p Groups each project within the selected part of
/// \p Outer. Without, warns of each that a change touches.
void addNestedProjects(const ProjectVersion &Outer, ArrayRef<Revision> Bases,
                       std::vector<std::vector<std::string>> &Groups,
                       Problems &Remarks);

} // namespace inclint

#endif // INCLINT_PROJECT_NESTED_H
