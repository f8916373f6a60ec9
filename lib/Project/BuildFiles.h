#ifndef INCLINT_PROJECT_BUILDFILES_H
#define INCLINT_PROJECT_BUILDFILES_H

#include "Basic/LLVM.h"

namespace inclint {

/// Whether the name of \p Path is that of a build system's file, which may list
/// sources or generate them.
bool isBuildFile(StringRef Path);

/// The offsets in \p Text at which \p Path stands as a whole path, or as the
/// end of one.
std::vector<size_t> findMentions(StringRef Text, StringRef Path);

} // namespace inclint

#endif // INCLINT_PROJECT_BUILDFILES_H
