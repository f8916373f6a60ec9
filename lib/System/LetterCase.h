// Disks that ignore letter case, as those of macOS and Windows do. There a file
// has many names, and inclint uses the one that its directory lists. Those
// of macOS also ignore how an accent is composed, which counts as case here.

#ifndef INCLINT_SYSTEM_LETTERCASE_H
#define INCLINT_SYSTEM_LETTERCASE_H

#include "Basic/LLVM.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// \p Name in a form that it shares with those that differ only in case.
std::string foldCase(StringRef Name);

/// Whether \p Name has an accent that could be one character with its letter.
bool isDecomposed(StringRef Name);

/// Whether the entry at \p Path may be listed in another case. It takes one
/// question to the disk, and nearly always says no where case counts.
bool mayDifferInCase(StringRef Path);

/// Whether the names in \p Directory are found in any case.
bool ignoresCase(StringRef Directory);

/// Lists each directory at most once, so keep it only for one batch of paths.
class DiskSpelling {
public:
  /// \p Path, which starts at \p Directory, with each name as the disk lists
  /// it. Links stay, and so does what does not exist.
  std::string of(StringRef Path, StringRef Directory = "/");

private:
  StringRef ofName(StringRef Directory, StringRef Name);

  /// The names in each directory, by their folded form.
  llvm::StringMap<llvm::StringMap<SmallVector<std::string, 1>>> Listings;
};

} // namespace inclint

#endif // INCLINT_SYSTEM_LETTERCASE_H
