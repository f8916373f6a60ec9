#include "Driver/Project.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/GitIndex.h"
#include "llvm/Support/FileSystem.h"

namespace inclint {

namespace fs = llvm::sys::fs;

std::string realPath(StringRef Path, StringRef Directory) {
  std::string Whole = joinPath(Directory, Path);
  StringRef Existing = Whole;
  SmallString<256> Real;
  while (fs::real_path(Existing, Real) && Existing.size() > 1)
    Existing = parentPath(Existing);
  return absolutePath(StringRef(Whole).drop_front(Existing.size()).trim('/'),
                      Real);
}

/// The nearest directory at or above \p Start that satisfies \p Test; else
/// empty.
static std::string findUpwards(StringRef Start,
                               function_ref<bool(StringRef)> Test) {
  for (;; Start = parentPath(Start)) {
    if (Test(Start))
      return Start.str();
    if (Start.size() <= 1)
      return "";
  }
}

void warnOfUnusedConfigs(const Options &Opts, const Project &Where,
                         Problems &Remarks) {
  FileSystem Disk;
  if (!Opts.ConfigFile.empty())
    return;
  if (std::string Typo = joinPath(Where.Root, ".inclint.yml");
      Where.ConfigPath.empty() && Disk.kindOf(Typo) != EntryKind::Missing)
    Remarks.push_back({Typo,
                       {},
                       "not read; the configuration's name is '.inclint.yaml'",
                       /*IsError=*/false});
  for (const std::string &Path : llvm::drop_begin(Where.Named)) {
    std::string Root = findUpwards(Path, [&](StringRef Directory) {
      return Directory == Where.Root ||
             Disk.kindOf(joinPath(Directory, ConfigName)) != EntryKind::Missing;
    });
    if (!Root.empty() && Root != Where.Root)
      Remarks.push_back({joinPath(Root, ConfigName),
                         {},
                         "not read, since the first path chooses the project; "
                         "lint this one in a run of its own",
                         /*IsError=*/false});
  }
}

Project findProject(const Options &Opts, ArrayRef<std::string> Paths,
                    Problems &Errors, const FileSystem &Disk) {
  Project P;
  SmallString<256> Here;
  if (std::error_code Error = fs::real_path(".", Here)) {
    Errors.push_back(
        {"", {}, "cannot find the current directory: " + describeError(Error)});
    return P;
  }
  P.Directory = Here.str().str();
  for (const std::string &Path : Paths) {
    // A file may be staged, or in an editor, and yet not be on the disk.
    std::error_code Error = fs::access(Path, fs::AccessMode::Exist);
    if (Error && !Opts.Staged && Path != Opts.StdinFilename)
      Errors.push_back({Path.empty() ? "''" : Path, {}, describeError(Error)});
    P.Named.push_back(realPath(Path, P.Directory));
  }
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
    P.ConfigPath = joinPath(realPath(parentPath(Opts.ConfigFile), P.Directory),
                            baseName(Opts.ConfigFile));
    if (P.Root.empty() && baseName(P.ConfigPath) == ConfigName &&
        isUnder(First, parentPath(P.ConfigPath)))
      P.Root = parentPath(P.ConfigPath).str();
  }
  P.IsMarked = !P.Root.empty();
  if (!P.IsMarked)
    P.Root = isUnder(First, P.Directory) && P.Directory != "/" ? P.Directory
                                                               : First.str();
  return P;
}

} // namespace inclint
