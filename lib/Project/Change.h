// What a change did to a project: the files it renamed, and the lines it
// touched.

#ifndef INCLINT_PROJECT_CHANGE_H
#define INCLINT_PROJECT_CHANGE_H

#include "Git/Revisions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// The project at the base of \p Versions. Only the files that differ from \p
/// Now are read.
std::unique_ptr<ProjectVersion> loadBase(const ProjectVersion &Now,
                                         const Revisions &Versions);

class Change {
public:
  Change(const ProjectVersion &Before, const ProjectVersion &Now,
         const Revisions &Versions);

  /// The path that the file at \p OldPath has now.
  StringRef renamed(StringRef OldPath) const;

  /// The includes of the current graph on added or altered lines, and those
  /// that an edit nearby brought to life; sorted.
  std::vector<IncludeId> touchedIncludes() const;

private:
  void pairRenames();
  void pairDirectories();

  const ProjectVersion &Before, &Now;
  const Revisions &Versions;
  llvm::StringMap<StringRef> OldNames, NewNames;
  /// The files of the current graph that the earlier one lacks or has
  /// otherwise.
  std::vector<FileId> Different;
};

} // namespace inclint

#endif // INCLINT_PROJECT_CHANGE_H
