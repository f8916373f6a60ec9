// Paths as Windows writes them. On entry each becomes `C:/dir/file` or
// `//server/share/dir/file`, so that only its root sets it apart from a POSIX
// path. These functions are the same on every system.

#ifndef INCLINT_BASIC_WINDOWSPATHS_H
#define INCLINT_BASIC_WINDOWSPATHS_H

#include "Basic/LLVM.h"

namespace inclint::windows {

/// The size of the `C:/`, `//server/share/` or `/` that starts \p Path, or 0.
size_t rootSize(StringRef Path);

/// \p Path with slashes, an upper-case drive, and no `\\?\`.
std::string normalize(StringRef Path);

/// What \p Path means in \p Directory, normalized. `\a` is on the drive of
/// \p Directory, and `D:a` at the top of a drive that is not that one.
std::string join(StringRef Directory, StringRef Path);

/// What follows `file:` in the URI of the absolute \p Path, not yet encoded.
std::string toURI(StringRef Path);

/// The inverse. It takes each form that editors send.
std::string fromURI(StringRef Decoded);

} // namespace inclint::windows

#endif // INCLINT_BASIC_WINDOWSPATHS_H
