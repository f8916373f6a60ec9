// The configuration of a run: the project's file, and the options on top of it.

#ifndef INCLINT_PROJECT_SETTINGS_H
#define INCLINT_PROJECT_SETTINGS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"

namespace inclint {

/// Nothing if the configuration has mistakes, which it reports.
std::optional<Config> loadSettings(const ProjectOptions &Opts,
                                   const ProjectPaths &Where,
                                   const FileSystem &Disk, Problems &Errors);

/// The search path and the macros that \p Opts and \p Settings give.
PreprocessorFlags flagsOf(const ProjectOptions &Opts, const ProjectPaths &Where,
                          const Config &Settings);

} // namespace inclint

#endif // INCLINT_PROJECT_SETTINGS_H
