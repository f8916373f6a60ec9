// Which files a project has, and how it regards each. Versions that differ only
// in what their sources say share one.

#ifndef INCLINT_FRONTEND_DISCOVEREDFILES_H
#define INCLINT_FRONTEND_DISCOVEREDFILES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/EntryTable.h"
#include "Frontend/FileTree.h"
#include "System/FileSystem.h"

namespace inclint {

/// How the project regards a file or directory.
enum class Standing : uint8_t {
  Unknown,
  Own,
  Foreign,  ///< Third-party or generated: read, and not reported.
  Ignored,  ///< Read only if something includes it, and not reported.
  Excluded, ///< Never read.
  Hidden,   ///< Not there, as far as the git index knows.
};

/// What the walk made of one entry.
struct Mark {
  /// If Walked, its place in DiscoveredFiles::Directories.
  uint32_t Place = 0;
  Standing Stands = Standing::Unknown;
  bool Selected = false;
  bool Walked = false;
  /// If Foreign, whether that is for being generated.
  bool Generated : 1;
  /// The user has said that it is Own, whatever its text says.
  bool Claimed : 1;
  /// It is a directory with a licence, and may prove to be a bundled library.
  bool Licensed : 1;
};

struct DiscoveryOptions {
  /// The directories that the graph covers.
  std::vector<DirEntry *> Covered;
  /// The files and directories on the command line.
  std::vector<DirEntry *> Named;
  /// Whether Covered is a whole project, so that what lies outside is not its
  /// own.
  bool IsProject = false;
  bool UseGitignore = true;
  /// Hide the files that git neither tracks nor ignores.
  bool TrackedOnly = false;
  /// Whether naming a translation unit also selects the files that it reaches.
  bool UnitsSelect = true;
};

/// Filled in by discover(), and constant from then on.
struct DiscoveredFiles {
  explicit DiscoveredFiles(FileSystem Disk) : Tree(std::move(Disk)) {}

  /// Lists more directories as header search comes to them.
  mutable FileTree Tree;
  DiscoveryOptions Scope;
  EntryTable<Mark> Marks;
  /// Every file and link that is Own or Foreign, in the order of a sorted walk.
  std::vector<DirEntry *> Entries;
  /// The directories walked, parents first.
  std::vector<DirEntry *> Directories;

  const Mark &operator[](const DirEntry &N) const { return Marks[N]; }

  /// Whether the walk came to \p N.
  bool covers(const DirEntry *N) const {
    return N && Marks[*N].Stands != Standing::Unknown;
  }

  /// As FileTree::entryAt, but blind to what is Hidden.
  DirEntry *entryAt(DirEntry *From, StringRef Path, FileTree::Match How) const {
    auto IsHidden = [&](const DirEntry &N) {
      return Marks[N].Stands == Standing::Hidden;
    };
    return Scope.TrackedOnly ? Tree.entryAt(From, Path, How, IsHidden)
                             : Tree.entryAt(From, Path, How);
  }
};

// Finds the project's files, and how it regards each.

/// Whether a directory called \p Name holds only what a tool keeps for itself.
bool isToolDirectory(StringRef Name);

/// Walks the directories that \p Walk covers in parallel, marking each entry.
/// Links to directories are not followed.
void discover(DiscoveredFiles &Walk, const Config &Settings, Problems &Errors);

/// The standing of \p File, which the walk may not have come to.
Standing standingOf(const DirEntry &File, const DiscoveredFiles &Walk,
                    const Config &Settings);

} // namespace inclint

#endif // INCLINT_FRONTEND_DISCOVEREDFILES_H
