#include "Git/GitIndex.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Process.h"

namespace inclint {

GitIndex::GitIndex(const Repository &Repo)
    : ExcludeFile(joinPath(Repo.CommonDirectory, "info/exclude")) {
  if (FileSystem().kindOf(Repo.IndexFile) == EntryKind::Missing)
    return;
  ProcessResult Ran = Repo.listFiles();
  save(Memory, Ran.Output).split(Paths, '\0', -1, /*KeepEmpty=*/false);
  if (Ran.Status == 0)
    return;
  Failure = {Repo.IndexFile,
             {},
             ("cannot tell which files git tracks: " + Ran.complaint()).str()};
  IsGitUnavailable = findOnPath("git").empty() ||
                     StringRef(Ran.Errors).contains("safe.directory");
}

/// Whether \p Path is tracked, or holds what is.
bool GitIndex::has(StringRef Path) const {
  auto Within = llvm::lower_bound(Paths, (Path + "/").str());
  return std::binary_search(Paths.begin(), Paths.end(), Path) ||
         (Within != Paths.end() && isUnder(*Within, Path));
}

std::string GitIndex::spell(StringRef Path, StringRef Top,
                            DiskSpelling &Disk) const {
  StringRef Known = Path;
  while (!Known.empty() && !has(Known))
    Known = Known.contains('/') ? Known.rsplit('/').first : "";
  std::string Spelled =
      Disk.of(Known, Top) + Path.drop_front(Known.size()).str();
  // Two files that differ only in case stay two, though the disk holds one.
  return std::binary_search(Paths.begin(), Paths.end(), Spelled) &&
                 Known == Path
             ? Path.str()
             : Spelled;
}

void GitIndex::respell(StringRef Top) {
  bool IsCaseless = mayDifferInCase(joinPath(Top, ".git"));
  if (!IsCaseless && llvm::none_of(Paths, isDecomposed))
    return;
  DiskSpelling Disk;
  SmallVector<StringRef, 0> Spelled;
  for (StringRef Path : Paths)
    Spelled.push_back(IsCaseless || isDecomposed(Path)
                          ? save(Memory, spell(Path, Top, Disk))
                          : Path);
  llvm::sort(Spelled);
  Paths = std::move(Spelled);
}

} // namespace inclint
