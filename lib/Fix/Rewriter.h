// Applies fixes in memory, round after round, and then to the disk or as a
// patch.

#ifndef INCLINT_FIX_REWRITER_H
#define INCLINT_FIX_REWRITER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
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
  /// own encoding and line ends.
  void replace(StringRef Path, StringRef Text, const FileSystem &Disk);

  /// \p Disk with the rewritten files laid over it.
  FileSystem overlay(FileSystem Disk) const;

  /// Writes each rewritten file that is still as it was read. Returns a line
  /// that says what it did.
  std::string write(Problems &Errors) const;

  /// Returns whether there was anything to print.
  bool printPatches(const ProjectPaths &Where, raw_ostream &Out) const;

  /// How many entries of the baseline have moved to new paths.
  size_t CarriedEntries = 0;
  /// Whether patterns of the configuration have.
  bool CarriedConfig = false;

private:
  struct Rewritten {
    std::string Old, New;
    /// From when the file was first parsed; 0 if it was not read from the disk.
    FileStamp Stamp = 0;
    size_t Count = 0;
  };

  static Rewritten asOnDisk(const Rewritten &File, StringRef OnDisk);

  std::map<std::string, Rewritten> Files;
};

} // namespace inclint

#endif // INCLINT_FIX_REWRITER_H
