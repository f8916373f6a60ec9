// What every command that edits files hands to the disk.

#ifndef INCLINT_FIX_FILECHANGE_H
#define INCLINT_FIX_FILECHANGE_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "System/FileSystem.h"
#include <map>

namespace inclint {

class Transaction;

struct FileChange {
  /// The bytes of a file, or the target of a link.
  std::string Old, New;
  /// From when the file was first parsed; 0 if that is not known.
  FileStamp Stamp = 0;
  bool IsLink = false;
};

/// By path.
using FileChanges = std::map<std::string, FileChange>;

/// Why \p Path may not be changed now, in words that can follow "because";
/// empty if it may.
std::string whyUnwritable(StringRef Path, const FileChange &Change);

/// Names each file that an edit of \p List must leave alone for its mode.
void warnOfReadOnlyFiles(ArrayRef<Diagnostic> List, Problems &Remarks);

/// Makes all of \p Changes and calls \p Finish, or changes nothing. Reports the
/// file that fails, after \p Action, which is as "cannot apply fixes".
bool writeTogether(const FileChanges &Changes, StringRef Action,
                   Problems &Errors,
                   function_ref<bool(Transaction &)> Finish = nullptr);

/// Prints a unified diff that turns \p Old into \p New, byte for byte. With
/// \p GitHeader, `git apply` takes \p Path from the top of the work tree, and
/// without it from the current directory. With a \p NewPath, it also renames
/// the file.
void printPatch(StringRef Path, StringRef Old, StringRef New, bool GitHeader,
                raw_ostream &Out, StringRef NewPath = "");

} // namespace inclint

#endif // INCLINT_FIX_FILECHANGE_H
