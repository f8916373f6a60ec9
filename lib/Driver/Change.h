// What a change did to a project: the graph before it, and the lines it
// touched.

#ifndef INCLINT_DRIVER_CHANGE_H
#define INCLINT_DRIVER_CHANGE_H

#include "Driver/Baseline.h"
#include "Driver/Revisions.h"
#include "Driver/Snapshot.h"

namespace inclint {

class Change {
public:
  /// Builds the graph of \p Versions.Base, reading only the files that differ
  /// from \p Now.
  Change(Snapshot &Now, const Revisions &Versions);

  Snapshot &before() { return *Before; }

  /// The path that the file at \p OldPath has now.
  StringRef renamed(StringRef OldPath) const;

  /// The includes of the current graph on added or altered lines, and those
  /// that an edit nearby brought to life; sorted.
  std::vector<IncludeId> touchedIncludes();

  /// The findings before the change, under the current names of their files.
  KeyCounts earlierFindings();

private:
  void pairRenames();
  void pairDirectories();

  Snapshot &Now;
  const Revisions &Versions;

  Project WhereBefore;
  std::optional<Snapshot> Before;
  llvm::StringMap<StringRef> OldNames, NewNames;
  /// The files of the current graph that the earlier one lacks or has
  /// otherwise.
  std::vector<FileId> Different;
};

} // namespace inclint

#endif // INCLINT_DRIVER_CHANGE_H
