// Where a run takes place.

#ifndef INCLINT_PROJECT_PROJECTPATHS_H
#define INCLINT_PROJECT_PROJECTPATHS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Project/ProjectOptions.h"
#include "System/FileSystem.h"

namespace inclint {

/// All paths are real and absolute.
struct ProjectPaths {
  /// The current directory.
  std::string Directory;
  std::string Root;
  /// The top of the git work tree that holds the first path; empty if none
  /// does.
  std::string GitTop;
  /// The configuration file; empty if there is none.
  std::string ConfigPath;
  /// The paths on the command line.
  std::vector<std::string> Named;
  /// False if there are none, and Named holds the current directory.
  bool HasPaths = false;
  /// Whether a configuration or git marks Root.
  bool IsMarked = false;
  /// Whether the graph covers Root, and not just the named paths.
  bool IsCovered = false;

  /// Whether the named paths take in Root.
  bool namesRoot() const;
  /// The top of the checkout, where the paths in a report for CI start.
  StringRef repository() const;
};

/// Warns of the configurations that the user may expect to apply, and that do
/// not.
void warnOfUnusedConfigs(const ProjectOptions &Opts, const ProjectPaths &Where,
                         Problems &Remarks);

/// Finds the project of \p Paths, or of `.` if there are none.
ProjectPaths findProject(const ProjectOptions &Opts,
                         ArrayRef<std::string> Paths, Problems &Errors,
                         const FileSystem &Disk = FileSystem());

} // namespace inclint

#endif // INCLINT_PROJECT_PROJECTPATHS_H
