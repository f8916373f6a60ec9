#ifndef INCLINT_GIT_GITINDEX_H
#define INCLINT_GIT_GITINDEX_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"
#include "System/LetterCase.h"

namespace inclint {

/// The files that git tracks in a work tree, also outside a sparse checkout. A
/// submodule is one path.
class GitIndex {
public:
  explicit GitIndex(const Repository &Repo);

  /// The tracked paths, relative to the top and sorted by bytes.
  ArrayRef<StringRef> paths() const { return Paths; }
  /// Gives paths() the case that they have in the work tree \p Top. Git does
  /// not notice a change of it on a disk that ignores case.
  void respell(StringRef Top);

  /// The same for one path of any revision. What the index lacks of it stays,
  /// since git has been told of that change.
  std::string spell(StringRef Path, StringRef Top, DiskSpelling &Disk) const;

  /// The path of the repository's `info/exclude`.
  StringRef excludeFile() const { return ExcludeFile; }

  /// Why paths() is not to be trusted, if it is not.
  std::optional<Problem> Failure;
  /// The failure is that git is not installed, or does not trust the
  /// repository's owner. The repository itself may be sound.
  bool IsGitUnavailable = false;

private:
  bool has(StringRef Path) const;

  Arena Memory;
  SmallVector<StringRef, 0> Paths;
  std::string ExcludeFile;
};

} // namespace inclint

#endif // INCLINT_GIT_GITINDEX_H
