// A place where a compiler can read edited files while the real ones stay as
// they are.

#ifndef INCLINT_FIX_MIRROR_H
#define INCLINT_FIX_MIRROR_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Project/ProjectVersion.h"
#include "System/DeferredStop.h"
#include "System/FileSystem.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <system_error>

namespace inclint {

/// A temporary directory that shows all of a FileSystem: `/p/a.h` is at
/// `ROOT/p/a.h`. A directory that has been opened is a real one, whose entries
/// are links to the disk or copies. So `..` and includes beside a file stay in
/// the mirror, as long as they pass only through open directories.
///
/// Windows lets few users make links. There it has a copy of each file in the
/// graph, and `C:/p/a.h` is at `ROOT/C/p/a.h`.
class Mirror {
public:
  explicit Mirror(const ProjectVersion &State);
  ~Mirror();
  Mirror(const Mirror &) = delete;
  Mirror &operator=(const Mirror &) = delete;

  /// Opens \p Directory, a real path, and those above it.
  void open(StringRef Directory);
  /// Opens each directory through which \p Path leads, by links and `..` too.
  void openWayTo(StringRef Path);
  size_t openCount() const { return Open.size(); }

  /// Shows \p Bytes as the file at the real path \p Path.
  void write(StringRef Path, StringRef Bytes);

  /// The first failure, after which nothing more is written.
  std::error_code error() const { return Error; }

  /// The directory that stands for `/`.
  const std::string &root() const { return Root; }
  /// Where the absolute \p Path is in the mirror.
  std::string inside(StringRef Path) const;
  /// \p Text with each path in the mirror turned back into the real one.
  std::string outside(std::string Text) const;
  /// A directory for other temporary files.
  const std::string &scratch() const { return Scratch; }

private:
  void copySources(const ProjectVersion &State);
  void addEntry(const std::string &Path, EntryKind Kind);

  /// So that an interrupt leaves no mirror behind.
  DeferredStop Stop;
  const FileSystem &Disk;
  std::string Scratch, Root;
  llvm::StringSet<> Open;
  std::error_code Error;
};

/// A project in a mirror, with any part of one round's fixes made. Each line
/// has the same number whichever fixes are made, because blank lines fill the
/// room that a fix takes or leaves. So `__LINE__` never differs.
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

#endif // INCLINT_FIX_MIRROR_H
