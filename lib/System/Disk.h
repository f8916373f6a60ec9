// What each system does in its own way with files, and LLVM Support does not
// cover. On Windows LLVM knows no symbolic links and cannot rename a directory.

#ifndef INCLINT_SYSTEM_DISK_H
#define INCLINT_SYSTEM_DISK_H

#include "Basic/LLVM.h"
#include "System/FileSystem.h"
#include "llvm/Support/FileSystem.h"
#include <system_error>

namespace inclint::disk {

/// Calls \p Read with the file open. Never waits for a pipe to be written.
std::error_code
withFile(StringRef Path,
         function_ref<std::error_code(llvm::sys::fs::file_t)> Read);

/// Calls \p Visit with the entries of a directory while it returns true.
std::error_code list(StringRef Path,
                     function_ref<bool(StringRef Name, EntryKind)> Visit);

/// What is at \p Path, without following a final link.
EntryKind kindOf(StringRef Path);

/// The target of a link; empty if it cannot be read.
std::string readLink(StringRef Path);

/// Makes \p Path a symbolic link.
std::error_code makeLink(StringRef Target, StringRef Path);

/// Whether any user may make symbolic links.
bool hasLinks();

/// Gives the file \p Path the second name \p Name, where that can always be
/// removed again.
std::error_code addName(StringRef Path, StringRef Name);

/// Sets \p Real to the existing \p Path, absolute, without links, and with each
/// name as its directory lists it.
std::error_code resolve(StringRef Path, std::string &Real);

/// Renames a file or a directory in one step. A file at \p To is replaced.
std::error_code rename(StringRef From, StringRef To);

/// Writes \p Bytes through to the new file \p Name, which is to take the place
/// of \p Path, and gets its owner, permissions and attributes.
std::error_code writeSuccessor(const std::string &Path, StringRef Bytes,
                               const std::string &Name);

/// Whether another program has \p Path open, so that it cannot be replaced.
bool isHeldOpen(StringRef Path);

} // namespace inclint::disk

#endif // INCLINT_SYSTEM_DISK_H
