// A project in a mirror, with any part of one round's fixes made.

#ifndef INCLINT_FIX_STAGE_H
#define INCLINT_FIX_STAGE_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Fix/Mirror.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// Each line has the same number whichever fixes are made, because blank lines
/// fill the room that a fix takes or leaves. So `__LINE__` never differs.
class Stage {
public:
  /// The fixes of \p Findings can be made together in \p State. \p Whole is the
  /// same version with all of its units. At first no fix is made.
  Stage(ArrayRef<Diagnostic> Findings, const ProjectVersion &State,
        const ProjectVersion &Whole);

  /// Makes the fixes of the findings in \p Made, and no others.
  void show(const llvm::BitVector &Made);

  /// The findings with a fix in one of the files \p Read, which are spelled as
  /// a compiler found them.
  llvm::BitVector findingsIn(ArrayRef<std::string> Read) const;

  /// Those of \p Read by which a compiler left the mirror, and reached a file
  /// that is different there.
  std::vector<std::string> escapes(ArrayRef<std::string> Read) const;

  Mirror Files;

private:
  struct Copy {
    /// In the order of the text, each with the findings that ask for it.
    std::vector<std::pair<const Fix *, SmallVector<unsigned, 1>>> Fixes;
    /// The absolute paths that it includes, which must lead into the mirror.
    std::vector<StringRef> Absolute;
  };

  void write(StringRef Path, const Copy &File);

  const FileSystem &Disk;
  std::vector<Fix> AllFixes;
  llvm::StringMap<Copy> Copies;
  llvm::BitVector Shown;
};

} // namespace inclint

#endif // INCLINT_FIX_STAGE_H
