// The files that may include the project's headers and that no check reads.

#ifndef INCLINT_PROJECT_UNLINTEDFILES_H
#define INCLINT_PROJECT_UNLINTEDFILES_H

#include "Basic/LLVM.h"
#include "Frontend/DiscoveredFiles.h"
#include "Project/PossibleIncludes.h"
#include "System/FileSystem.h"

namespace inclint {

struct UnlintedFile {
  enum class Kind : uint8_t {
    OtherLanguage, ///< A grammar, assembly, a template, a script.
    Excluded,
    Ignored,
    Built,     ///< Ignored, and in a build directory.
    Untracked, ///< In a run that sees only what git tracks.
    Outside,   ///< In a directory that a link leads out to.
    Sparse,    ///< In git's index, and not checked out.
    Unstaged,  ///< The work tree's version of a file that is read from the
               ///< index.
    Link,      ///< A second path to a file, from which its includes start too.
  };
  std::string Path;
  Kind Is;
  std::vector<PossibleInclude> Includes;

  /// Why it is not linted, as in "is excluded".
  StringRef describe() const;
};

struct UnlintedFiles {
  /// Looks in and around what \p Walk covers, and reads what it finds.
  UnlintedFiles(const DiscoveredFiles &Walk, StringRef GitTop, bool Staged);

  /// Whether the disk has changed since, but for what git ignores.
  bool areStale() const;

  /// Sorted by path. It has some that the graph has too, since a linted file
  /// includes them.
  std::vector<UnlintedFile> All;
  /// The links to files and directories, but for those that git ignores.
  std::vector<std::string> Links;

private:
  using Kind = UnlintedFile::Kind;

  void add(const std::string &Path, EntryKind What, Kind Is);
  void addEntries(const FileSystem &Disk, const std::string &Path, Kind Is);
  void addSkipped(const DiscoveredFiles &Walk, bool Staged);
  void descend(const DiscoveredFiles &Walk);
  FileSystem addSparse(const DiscoveredFiles &Walk, StringRef GitTop);
  void watch(const std::string &Path, Kind Is);

  /// The directories that are yet to be listed.
  SmallVector<std::pair<std::string, Kind>, 0> Pending;
  std::vector<std::pair<std::string, FileStamp>> Stamps;
};

} // namespace inclint

#endif // INCLINT_PROJECT_UNLINTEDFILES_H
