#ifndef INCLINT_GIT_REPOSITORY_H
#define INCLINT_GIT_REPOSITORY_H

#include "Basic/LLVM.h"
#include "System/FileSystem.h"
#include "System/Process.h"

namespace inclint {

/// Whether \p Directory is the top of a git work tree.
bool isWorkTreeTop(const FileSystem &Disk, StringRef Directory);

/// A work tree that git can be asked about.
class Repository {
public:
  /// \p IsNested tells that it lies within the one that the run is about.
  explicit Repository(StringRef Top, bool IsNested = false);

  /// Runs `git Arguments...` there, so that it changes nothing.
  ProcessResult git(ArrayRef<std::string> Arguments, StringRef Input = "",
                    bool MayFetch = true) const;

  /// Runs `git ls-files -z Options...`. Every lint does, so it starts no
  /// program that the repository's configuration names.
  ProcessResult listFiles(ArrayRef<std::string> Options = {}) const;

  /// The commits that a merge in progress brings in.
  std::vector<std::string> mergeHeads() const;

  /// Whether it was cloned without all of its blobs.
  bool isPartial() const;

  std::string Top;
  /// The work tree's own part of `.git`, and the part that all share.
  std::string GitDirectory, CommonDirectory;
  std::string IndexFile;
};

} // namespace inclint

#endif // INCLINT_GIT_REPOSITORY_H
