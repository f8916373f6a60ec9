// What a change did to a project: the files it renamed, and the lines it
// touched.

#ifndef INCLINT_PROJECT_CHANGE_H
#define INCLINT_PROJECT_CHANGE_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Revisions.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct LostInclude;

/// The project at \p Past. Only the files that differ from \p Now are read.
/// What was wrong with it then is not reported, unless git could not supply a
/// file.
std::unique_ptr<ProjectVersion>
loadBase(const ProjectVersion &Now, const Revision &Past, Problems &Errors);

class Change {
public:
  Change(const ProjectVersion &Before, const ProjectVersion &Now,
         const Revision &Past);

  /// The path that the file at \p OldPath has now.
  StringRef renamed(StringRef OldPath) const;

  /// The includes of the current graph on added or altered lines, and those
  /// that an edit nearby brought to life; sorted.
  std::vector<IncludeId> touchedIncludes() const;

  /// The file of the earlier graph that \p F was, or NoFile.
  FileId earlier(FileId F) const;

  /// Marks the files of the current graph that may read something other than
  /// they did.
  llvm::BitVector affectedFiles() const;

  const ProjectVersion &Before, &Now;
  const Revision &Past;

private:
  void pairRenames();
  void pairDirectories();

  llvm::StringMap<StringRef> OldNames, NewNames;
  /// The files of the current graph that the earlier one lacks or has
  /// otherwise.
  std::vector<FileId> Different;
};

/// The includes that found a file before \p Changes, one for each parent, and
/// find none now. Leaves out those that some parent had already lost, and
/// headers that the build now makes.
std::vector<LostInclude> findLostIncludes(ArrayRef<Change> Changes);

} // namespace inclint

#endif // INCLINT_PROJECT_CHANGE_H
