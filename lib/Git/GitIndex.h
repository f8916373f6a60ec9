#ifndef INCLINT_GIT_GITINDEX_H
#define INCLINT_GIT_GITINDEX_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"
#include "System/LetterCase.h"

namespace inclint {

/// What the walk needs from a work tree's `.git`, read without starting git.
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

  /// Whether git may be told not to look at some file on the disk, as outside a
  /// sparse checkout.
  bool hasUnwatched() const { return HasUnwatched; }

  /// Why paths() is not to be trusted, if it is not.
  std::optional<Problem> Failure;

private:
  bool parse(StringRef Bytes);
  bool has(StringRef Path) const;

  SourceText Contents;
  Arena Memory;
  std::vector<StringRef> Paths;
  std::string ExcludeFile;
  bool HasUnwatched = false;
};

} // namespace inclint

#endif // INCLINT_GIT_GITINDEX_H
