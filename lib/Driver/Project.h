// Where a run takes place.

#ifndef INCLINT_DRIVER_PROJECT_H
#define INCLINT_DRIVER_PROJECT_H

#include "Basic/FileSystem.h"
#include "Basic/Location.h"
#include "Driver/Options.h"

namespace inclint {

/// All paths are real and absolute.
struct Project {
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
  /// Whether a configuration or git marks Root, so that the graph covers it.
  bool IsMarked = false;
};

/// \p Path made real. What does not exist of it is kept as it is written.
std::string realPath(StringRef Path, StringRef Directory);

/// Warns of the configurations that the user may expect to apply, and that do
/// not.
void warnOfUnusedConfigs(const Options &Opts, const Project &Where,
                         Problems &Remarks);

/// Finds the project of \p Paths, or of `.` if there are none.
Project findProject(const Options &Opts, ArrayRef<std::string> Paths,
                    Problems &Errors, const FileSystem &Disk = FileSystem());

} // namespace inclint

#endif // INCLINT_DRIVER_PROJECT_H
