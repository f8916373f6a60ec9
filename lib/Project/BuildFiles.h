#ifndef INCLINT_PROJECT_BUILDFILES_H
#define INCLINT_PROJECT_BUILDFILES_H

#include "Basic/LLVM.h"

namespace inclint {

/// Whether the name of \p Path is that of a build system's file, which may list
/// sources or generate them.
bool isBuildFile(StringRef Path);

/// The paths in \p Text that have a component \p Name, each up to there. One
/// that goes on from a variable starts with its slash.
std::vector<StringRef> findPathsEndingIn(StringRef Text, StringRef Name);

} // namespace inclint

#endif // INCLINT_PROJECT_BUILDFILES_H
