// Two states of a git work tree, each as replacements laid over the disk. Git
// is asked only what differs, so unchanged files are read once and from the
// disk.

#ifndef INCLINT_DRIVER_REVISIONS_H
#define INCLINT_DRIVER_REVISIONS_H

#include "Driver/Project.h"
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

/// The index against `HEAD` for `--staged`, or the work tree against its merge
/// base with the revision of `--since`. Returns false after reporting why not.
bool loadRevisions(const Options &Opts, const Project &Where, Revisions &Result,
                   Problems &Errors);

} // namespace inclint

#endif // INCLINT_DRIVER_REVISIONS_H
