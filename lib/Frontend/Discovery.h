// Finds the project's files, and how it regards each.

#ifndef INCLINT_FRONTEND_DISCOVERY_H
#define INCLINT_FRONTEND_DISCOVERY_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"

namespace inclint {

/// Whether a directory called \p Name holds only what a tool keeps for itself.
bool isToolDirectory(StringRef Name);

/// Walks the directories that \p Walk covers in parallel, marking each entry.
/// Links to directories are not followed.
void discover(DiscoveredFiles &Walk, const Config &Settings, Problems &Errors);

/// The standing of \p File, which the walk may not have come to.
Standing standingOf(const DirEntry &File, const DiscoveredFiles &Walk,
                    const Config &Settings);

} // namespace inclint

#endif // INCLINT_FRONTEND_DISCOVERY_H
