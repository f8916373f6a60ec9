#ifndef INCLINT_SYSTEM_WRITEFILE_H
#define INCLINT_SYSTEM_WRITEFILE_H

#include "Basic/LLVM.h"
#include <system_error>

namespace inclint {

/// Replaces the contents of \p Path in one step, so that a full disk or a kill
/// leaves the old ones. Keeps the file's mode, and writes through a link. A
/// device or a pipe is simply written to.
std::error_code writeFile(StringRef Path, StringRef Bytes);

/// Whether the mode of \p Path forbids this user, or everyone, to write it. A
/// rename, and root, would get round that.
bool isReadOnly(StringRef Path);

} // namespace inclint

#endif // INCLINT_SYSTEM_WRITEFILE_H
