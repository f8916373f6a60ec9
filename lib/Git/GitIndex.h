#ifndef INCLINT_GIT_GITINDEX_H
#define INCLINT_GIT_GITINDEX_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"

namespace inclint {

/// What the walk needs from a work tree's `.git`, read without starting git.
class GitIndex {
public:
  explicit GitIndex(const Repository &Repo);

  /// The tracked paths, relative to the top and sorted by bytes.
  ArrayRef<StringRef> paths() const { return Paths; }
  /// The path of the repository's `info/exclude`.
  StringRef excludeFile() const { return ExcludeFile; }

  /// Whether git may be told not to look at some file on the disk, as outside a
  /// sparse checkout.
  bool hasUnwatched() const { return HasUnwatched; }

  /// Why paths() is not to be trusted, if it is not.
  std::optional<Problem> Failure;

private:
  bool parse(StringRef Bytes);

  SourceText Contents;
  Arena Memory;
  std::vector<StringRef> Paths;
  std::string ExcludeFile;
  bool HasUnwatched = false;
};

} // namespace inclint

#endif // INCLINT_GIT_GITINDEX_H
