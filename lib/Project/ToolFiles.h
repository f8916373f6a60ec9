// Reads what a project has told other tools about its includes.

#ifndef INCLINT_PROJECT_TOOLFILES_H
#define INCLINT_PROJECT_TOOLFILES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Config/IgnoredHeaders.h"
#include "Config/Mappings.h"
#include "Frontend/DiscoveredFiles.h"
#include "System/FileSystem.h"

namespace inclint {

/// The mapping files that \p Settings name, and those that they refer to.
Mappings readMappings(const Config &Settings, const FileSystem &Disk,
                      Problems &Errors);

/// The project's own `.imp` files that can be read, for `mappings` in a
/// configuration in \p Root.
std::vector<MappingFile> findMappings(const DiscoveredFiles &Walk,
                                      const FileSystem &Disk, StringRef Root);

/// The project's `.clang-tidy` and `.clangd` files.
IgnoredHeaders readIgnoredHeaders(const DiscoveredFiles &Walk,
                                  const Config &Settings,
                                  const FileSystem &Disk, Problems &Errors);

} // namespace inclint

#endif // INCLINT_PROJECT_TOOLFILES_H
