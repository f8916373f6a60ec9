// Applies fixes in memory, round after round, and then to the disk or as a
// patch.

#ifndef INCLINT_FIX_REWRITER_H
#define INCLINT_FIX_REWRITER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fix/FileChange.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include <map>

namespace inclint {

class Rewriter {
public:
  /// Applies those fixes of \p List that do not overlap. Returns the files that
  /// changed; overlay() then shows the result.
  llvm::StringSet<> apply(ArrayRef<Diagnostic> List,
                          const ProjectVersion &State);

  /// Gives the file at \p Path, which \p Disk has, the contents \p Text in its
  /// own encoding and line ends. It belongs with all that is rewritten so far.
  void replace(StringRef Path, StringRef Text, const FileSystem &Disk);

  /// \p Disk with the rewritten files laid over it.
  FileSystem overlay(FileSystem Disk) const;

  /// Writes the rewritten files in one transaction. It leaves out those that
  /// are not as they were read, and those whose fixes may count on theirs.
  /// Returns a line that says what it did.
  std::string write(Problems &Errors) const;

  /// Returns whether there was anything to print.
  bool printPatches(const ProjectPaths &Where, raw_ostream &Out) const;

  /// How many entries of the baseline have moved to new paths.
  size_t CarriedEntries = 0;
  /// Whether patterns of the configuration have.
  bool CarriedConfig = false;

private:
  struct Rewritten : FileChange {
    /// How many findings it mends.
    size_t Count = 0;
    /// The other files of its fixes.
    std::vector<std::string> Partners;
    /// It has a fix that was found after others were made, and so may count on
    /// any of them.
    bool IsLate = false;
  };

  static FileChange asOnDisk(StringRef Path, const FileChange &Planned);
  std::string describe(const FileChanges &Changes) const;
  void withhold(std::vector<std::string> Unwritable, FileChanges &Changes,
                Problems &Errors) const;

  std::map<std::string, Rewritten> Files;
};

} // namespace inclint

#endif // INCLINT_FIX_REWRITER_H
