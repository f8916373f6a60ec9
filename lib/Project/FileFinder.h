// Which files a name may mean to an includer whose search path is not known.

#ifndef INCLINT_PROJECT_FILEFINDER_H
#define INCLINT_PROJECT_FILEFINDER_H

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Project/PossibleIncludes.h"
#include "Project/ProjectVersion.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

class FileFinder {
public:
  explicit FileFinder(const ProjectVersion &State);

  /// The file beside \p Includer that \p Name finds, or else all that it finds
  /// from some directory. A link to a file is not followed.
  std::vector<std::string> find(StringRef Includer,
                                const PossibleInclude &Name) const;

  /// The first of those two; empty if there is none.
  std::string findBeside(StringRef Includer, const PossibleInclude &Name) const;

  /// The file or link that \p Name leads to from \p Directory, by its real
  /// directory, whether or not it exists.
  std::string locate(StringRef Directory, StringRef Name) const;

private:
  bool isFile(StringRef Path) const;

  const ProjectVersion &State;
  PathIndex Files;
  /// By their last component in lower case.
  llvm::StringMap<SmallVector<StringRef, 1>> DirectoryLinks;
  /// What linted files find by a name that is not the end of its path, or is
  /// that of a standard header.
  llvm::StringMap<SmallVector<StringRef, 1>> Aliases;
};

} // namespace inclint

#endif // INCLINT_PROJECT_FILEFINDER_H
