// Setting a project up for inclint.

#ifndef INCLINT_PROJECT_INIT_H
#define INCLINT_PROJECT_INIT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// What `init` reads: the directory that gets \p NewFiles, since they are about
/// the whole project whatever part of it is \p Given, and then the given files.
/// Reports each of \p NewFiles that is there already.
std::vector<std::string> pathsToAdopt(const ProjectOptions &Opts,
                                      ArrayRef<std::string> Given,
                                      ArrayRef<StringRef> NewFiles,
                                      Problems &Errors);

/// The configuration to write in \p Root. \p Depth is as for proposeConfig().
Config firstConfig(const ProjectVersion &State, StringRef Root,
                   std::optional<unsigned> Depth);

} // namespace inclint

#endif // INCLINT_PROJECT_INIT_H
