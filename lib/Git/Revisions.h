// Two states of a git work tree, each as replacements laid over the disk. Git
// is asked only what differs, so unchanged files are read once and from the
// disk.

#ifndef INCLINT_GIT_REVISIONS_H
#define INCLINT_GIT_REVISIONS_H

#include "Basic/Location.h"
#include "Git/Repository.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

struct Revisions {
  /// What is linted, and what it is compared with.
  FileSystem Current, Base;
  /// The paths that differ between the two.
  llvm::StringSet<> Changed;
  /// For each file that git saw renamed, its path in Base.
  llvm::StringMap<std::string> OldNames;
};

/// The index against `HEAD`. Returns false after reporting why not.
bool loadStaged(const Repository &Repo, Revisions &Result, Problems &Errors);

/// The work tree against its merge base with \p Revision. Returns false after
/// reporting why not.
bool loadSince(const Repository &Repo, const std::string &Revision,
               Revisions &Result, Problems &Errors);

} // namespace inclint

#endif // INCLINT_GIT_REVISIONS_H
