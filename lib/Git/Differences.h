// What git says differs between two states, and the way back to the older.

#ifndef INCLINT_GIT_DIFFERENCES_H
#define INCLINT_GIT_DIFFERENCES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"
#include "Git/Revisions.h"
#include "System/FileSystem.h"
#include "System/Process.h"

namespace inclint {

/// One line of `git diff --raw`.
struct Difference {
  /// Absolute, and on the older side.
  std::string Path;
  std::string OldMode, NewMode, OldId, NewId;
  /// For a rename, where it went.
  std::string NewPath;

  bool isDeletion() const;
};

using Differences = std::vector<Difference>;

/// Runs \p Command, a plumbing diff whose output no configuration changes.
ProcessResult diff(const Repository &Repo, std::vector<std::string> Command,
                   Differences &Result);

/// The files that git is told not to look at, with the index as their older
/// side. With \p OnlyAbsent, those outside a sparse checkout.
ProcessResult findUnwatched(const Repository &Repo, bool OnlyAbsent,
                            Differences &Result);

/// The id of the tree that has no files.
std::string emptyTree(const Repository &Repo);

/// Takes \p Past back to the older side of \p Changes, and notes in it what
/// changed. \p FromWorkTree tells that the newer side is the work tree.
void rewind(const Repository &Repo, ArrayRef<Difference> Changes,
            bool FromWorkTree, Revision &Past, Problems &Errors);

/// Lays over \p Disk the newer side of each file that \p Changes modify.
void layNewerSides(const Repository &Repo, ArrayRef<Difference> Changes,
                   FileSystem &Disk, Problems &Errors);

} // namespace inclint

#endif // INCLINT_GIT_DIFFERENCES_H
