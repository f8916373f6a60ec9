// States of a git work tree, each as replacements laid over the disk. Git is
// asked only what differs, so unchanged files are read once and from the disk.

#ifndef INCLINT_GIT_REVISIONS_H
#define INCLINT_GIT_REVISIONS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// An earlier state to compare with.
struct Revision {
  FileSystem Files;
  /// The paths that differ from the current state.
  llvm::StringSet<> Changed;
  /// For each file that git saw renamed, its path here.
  llvm::StringMap<std::string> OldNames;
  /// The files that the change deleted and that git ignores, as it would the
  /// output of a build.
  llvm::StringSet<> NowIgnored;
};

struct Revisions {
  /// What is linted.
  FileSystem Current;
  /// What it is compared with: nothing, one state, or each parent of a merge.
  std::vector<Revision> Bases;

  /// Puts \p Bytes at \p Path in Current.
  void edit(StringRef Path, std::string Bytes);
};

/// The index against `HEAD`, and against the other parents of a merge in
/// progress. Returns false after reporting why not.
bool loadStaged(const Repository &Repo, Revisions &Result, Problems &Errors);

/// The commit \p Commit, or the work tree if that is empty, against its merge
/// base with \p Since, if that is not. Returns false after reporting why not.
bool loadCommits(const Repository &Repo, const std::string &Since,
                 const std::string &Commit, Revisions &Result,
                 Problems &Errors);

} // namespace inclint

#endif // INCLINT_GIT_REVISIONS_H
