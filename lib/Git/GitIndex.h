#ifndef INCLINT_GIT_GITINDEX_H
#define INCLINT_GIT_GITINDEX_H

#include "System/FileSystem.h"

namespace inclint {

/// Whether \p Directory is the top of a git work tree.
bool isWorkTreeTop(const FileSystem &Disk, StringRef Directory);

/// What the walk needs from a work tree's `.git`, read without starting git.
class GitIndex {
public:
  /// \p IsNested tells that git's environment variables are not about this one.
  GitIndex(const FileSystem &Disk, StringRef Top, bool IsNested);

  /// The tracked paths, relative to the top and sorted by bytes.
  ArrayRef<StringRef> paths() const { return Paths; }
  /// The path of the repository's `info/exclude`.
  StringRef excludeFile() const { return ExcludeFile; }

private:
  bool parse(StringRef Bytes);

  SourceText Contents;
  Arena Memory;
  std::vector<StringRef> Paths;
  std::string ExcludeFile;
};

} // namespace inclint

#endif // INCLINT_GIT_GITINDEX_H
