#include "Project/ProjectPaths.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Git/Repository.h"
#include "Project/ProjectOptions.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <system_error>

namespace inclint {

namespace fs = llvm::sys::fs;

/// The nearest directory at or above \p Start that satisfies \p Test; else
/// empty.
static std::string findUpwards(StringRef Start,
                               function_ref<bool(StringRef)> Test) {
  for (;; Start = parentPath(Start)) {
    if (Test(Start))
      return Start.str();
    if (Start.empty() || isRoot(Start))
      return "";
  }
}

/// Whether the current directory \p Here, which nothing marks, is taken for the
/// top of the project of \p Path. Without a sign of that, a named directory is
/// more likely one project of many.
static bool seemsTop(const FileSystem &Disk, StringRef Here, StringRef Path) {
  for (StringRef Name : {"CMakeLists.txt", "Makefile", "meson.build",
                         "configure", "MODULE.bazel", "WORKSPACE"})
    if (Disk.kindOf(joinPath(Here, Name)) == EntryKind::File)
      return true;
  SmallString<256> Temporary;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, Temporary);
  return Disk.kindOf(Path) != EntryKind::Directory &&
         !isUnder(realPath(homeDirectory(), "/"), Here) &&
         Here != realPath(Temporary, "/");
}

bool ProjectPaths::namesRoot() const {
  return llvm::any_of(Named,
                      [&](StringRef Path) { return isUnder(Root, Path); });
}

StringRef ProjectPaths::repository() const {
  if (!GitTop.empty())
    return GitTop;
  // A CI job without a git work tree is taken to run at the top of its
  // checkout.
  return isUnder(Root, Directory) ? Directory : Root;
}

void warnOfUnusedConfigs(const ProjectOptions &Opts, const ProjectPaths &Where,
                         Problems &Remarks) {
  FileSystem Disk;
  if (!Opts.ConfigFile.empty())
    return;
  if (std::string Typo = joinPath(Where.Root, ".inclint.yml");
      Where.ConfigPath.empty() && Disk.kindOf(Typo) != EntryKind::Missing)
    addWarning(Remarks, Typo,
               "not read; the configuration's name is '.inclint.yaml'");
  for (const std::string &Path : llvm::drop_begin(Where.Named)) {
    std::string Root = findUpwards(Path, [&](StringRef Directory) {
      return Directory == Where.Root ||
             Disk.kindOf(joinPath(Directory, ConfigName)) != EntryKind::Missing;
    });
    if (!Root.empty() && Root != Where.Root)
      addWarning(Remarks, joinPath(Root, ConfigName),
                 "not read, since the first path chooses the project; "
                 "lint this one in a run of its own");
  }
}

ProjectPaths findProject(const ProjectOptions &Opts,
                         ArrayRef<std::string> Paths, Problems &Errors,
                         const FileSystem &Disk) {
  ProjectPaths P;
  if (std::error_code Error = disk::resolve(".", P.Directory)) {
    addError(Errors, "",
             "cannot find the current directory: " + describeError(Error));
    return P;
  }
  for (const std::string &Path : Paths) {
    // A file may be staged, or in an editor, and yet not be on the disk.
    std::error_code Error = fs::access(Path, fs::AccessMode::Exist);
    // Windows calls a name with `*` invalid.
    if (Error == std::errc::invalid_argument)
      Error = std::make_error_code(std::errc::no_such_file_or_directory);
    if (Error && !Opts.Staged && Path != Opts.StdinFilename)
      addError(Errors, Path.empty() ? "''" : Path, describeError(Error));
    P.Named.push_back(realPath(Path, P.Directory));
  }
  P.HasPaths = !Paths.empty();
  if (Paths.empty())
    P.Named.push_back(P.Directory);

  StringRef First = P.Named[0];
  if (Disk.kindOf(First) != EntryKind::Directory)
    First = parentPath(First);
  P.GitTop = findUpwards(First, [&](StringRef Directory) {
    return isWorkTreeTop(Disk, Directory);
  });
  P.Root = findUpwards(First, [&](StringRef Directory) {
    return Disk.kindOf(joinPath(Directory, ConfigName)) != EntryKind::Missing;
  });
  if (!P.Root.empty())
    P.ConfigPath = joinPath(P.Root, ConfigName);
  else
    P.Root = P.GitTop;
  if (!Opts.ConfigFile.empty()) {
    P.ConfigPath =
        DiskSpelling().of(realPathOfEntry(Opts.ConfigFile, P.Directory));
    if (P.Root.empty() && baseName(P.ConfigPath) == ConfigName &&
        isUnder(First, parentPath(P.ConfigPath)))
      P.Root = parentPath(P.ConfigPath).str();
  }
  P.IsMarked = !P.Root.empty();
  if (!P.IsMarked)
    P.Root = isUnder(First, P.Directory) && !isRoot(P.Directory) ? P.Directory
                                                                 : First.str();
  P.IsCovered = P.IsMarked ||
                (P.Root == P.Directory && seemsTop(Disk, P.Root, P.Named[0]));
  return P;
}

} // namespace inclint
