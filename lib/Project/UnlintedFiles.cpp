// Any text may be handed to a preprocessor, so every file is searched unless
// its name says that it is prose or a compiler's output. This goes where
// discovery does not, and so is done only when an edit is at stake.

#include "Project/UnlintedFiles.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Paths.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Git/Blobs.h"
#include "Git/Differences.h"
#include "Git/Repository.h"
#include "Project/PossibleIncludes.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

using Unlinted = UnlintedFile::Kind;

bool isNeverCompiled(StringRef Path) {
  static const llvm::StringSet<> Endings = {
      "md",    "markdown", "rst",  "adoc",   "asciidoc",  "txt",  "org",
      "html",  "htm",      "xml",  "dox",    "doxygen",   "qdoc", "tex",
      "texi",  "pod",      "man",  "readme", "changelog", "news", "changes",
      "patch", "diff",     "orig", "rej",    "bak",       "log",  "json",
      "sarif", "js",       "map",  "svg",    "png",       "o",    "obj",
      "d",     "a",        "so",   "pyc",    "gcov"};
  StringRef Name = baseName(Path);
  Name.consume_back(".in");
  StringRef Ending = Name.substr(Name.rfind('.') + 1);
  // A manual page ends in the number of its section.
  return Endings.contains(Ending.lower()) || endsWith(Name, "~") ||
         (Ending.size() == 1 && llvm::isDigit(Ending[0])) ||
         startsWith(Name, ".inclint");
}

/// Whether \p Path in \p Index has other lines than in the work tree.
bool hasUnstagedChanges(const FileSystem &Index, StringRef Path) {
  SourceText Staged, Saved;
  return Index.isReplaced(Path) && !Index.read(Path, Staged) &&
         !FileSystem().read(Path, Saved) &&
         withLineEnds(Staged.text(), false) !=
             withLineEnds(Saved.text(), false);
}

} // namespace

StringRef UnlintedFile::describe() const {
  static constexpr const char *Words[] = {
      "is not C or C++",
      "is excluded",
      "is ignored",
      "is in a build directory",
      "is not tracked",
      "lies outside the project",
      "is outside the sparse checkout",
      "has changes that are not staged",
      "is a link whose includes find other files"};
  return Words[static_cast<size_t>(Is)];
}

void UnlintedFiles::add(const std::string &Path, EntryKind What, Unlinted Is) {
  bool IsIgnored = Is == Unlinted::Ignored || Is == Unlinted::Built;
  if (What == EntryKind::Directory) {
    if (!isToolDirectory(baseName(Path)))
      Pending.emplace_back(Path, Is);
  } else if (What == EntryKind::File) {
    if (!isNeverCompiled(Path))
      All.push_back({Path, Is});
  } else if (What == EntryKind::Link && !IsIgnored) {
    Links.push_back(Path);
  }
}

void UnlintedFiles::addEntries(const FileSystem &Disk, const std::string &Path,
                               Unlinted Is) {
  // A clone that git does not track is no part of the project.
  if ((Is == Unlinted::Ignored || Is == Unlinted::Built ||
       Is == Unlinted::Untracked) &&
      isWorkTreeTop(Disk, Path))
    return;
  if (Disk.kindOf(joinPath(Path, "CMakeCache.txt")) == EntryKind::File &&
      Disk.kindOf(joinPath(Path, "CMakeLists.txt")) == EntryKind::Missing)
    Is = Unlinted::Built;
  watch(Path, Is);
  Disk.list(Path, [&](StringRef Name, EntryKind What) {
    add(joinPath(Path, Name), What, Is);
  });
}

void UnlintedFiles::addSkipped(const DiscoveredFiles &Walk, bool Staged) {
  for (const DirEntry *Directory : Walk.Directories)
    for (const DirEntry *N : Directory->Children) {
      Standing Stands = Walk[*N].Stands;
      if (Stands == Standing::Unknown || Walk[*N].Walked)
        continue;
      if (Stands > Standing::Foreign)
        add(N->Path.str(), N->Kind,
            Stands == Standing::Excluded  ? Unlinted::Excluded
            : Stands == Standing::Ignored ? Unlinted::Ignored
                                          : Unlinted::Untracked);
      else if (!N->isFile() || kindOfFile(N->Path) == FileKind::Other)
        add(N->Path.str(), N->Kind, Unlinted::OtherLanguage);
      if (Staged && N->isFile() && !isNeverCompiled(N->Path) &&
          hasUnstagedChanges(Walk.Tree.disk(), N->Path))
        All.push_back({N->Path.str(), Unlinted::Unstaged});
    }
}

/// Lists the directories that are pending, and those that links lead out to.
void UnlintedFiles::descend(const DiscoveredFiles &Walk) {
  const FileSystem &Disk = Walk.Tree.disk();
  std::vector<StringRef> Seen;
  for (const DirEntry *Covered : Walk.Scope.Covered)
    Seen.push_back(Covered->Path);
  for (size_t Next = 0; !Pending.empty() || Next < Links.size();) {
    if (!Pending.empty()) {
      auto [Path, Is] = Pending.pop_back_val();
      addEntries(Disk, Path, Is);
      continue;
    }
    const std::string &Link = Links[Next++];
    const DirEntry *Real = Walk.Tree.resolve(Link);
    if (!Real)
      continue;
    bool IsNew = llvm::none_of(Seen, [&](StringRef Other) {
      return isUnder(Real->Path, Other) || isUnder(Other, Real->Path);
    });
    if (Real->isFile() && !isNeverCompiled(Link))
      All.push_back({Link, Unlinted::Link});
    // Links in what lies outside might lead all over the disk.
    if (IsNew && llvm::any_of(Walk.Scope.Covered, [&](const DirEntry *Covered) {
          return isUnder(Link, Covered->Path);
        })) {
      Seen.push_back(Real->Path);
      add(Real->Path.str(), Real->Kind, Unlinted::Outside);
    }
  }
}

/// Adds the files outside a sparse checkout, and returns their contents. Those
/// that would have to be downloaded, or are too many, stay unreadable.
FileSystem UnlintedFiles::addSparse(const DiscoveredFiles &Walk,
                                    StringRef GitTop) {
  constexpr size_t MostFiles = 20000;
  Repository Repo(GitTop);
  Differences Absent;
  findUnwatched(Repo, /*OnlyAbsent=*/true, Absent);
  std::vector<Blob> Wanted;
  llvm::StringSet<> Paths;
  for (const Difference &D : Absent)
    if (startsWith(D.OldMode, "100") && !isNeverCompiled(D.Path) &&
        llvm::any_of(Walk.Scope.Covered, [&](const DirEntry *Covered) {
          return isUnder(D.Path, Covered->Path);
        })) {
      Wanted.push_back({D.Path, D.OldId});
      Paths.insert(D.Path);
    }
  llvm::erase_if(All,
                 [&](const UnlintedFile &F) { return Paths.contains(F.Path); });
  for (const Blob &B : Wanted)
    All.push_back({B.Path, Unlinted::Sparse});
  FileSystem Index;
  if (!Wanted.empty() && Wanted.size() <= MostFiles && !Repo.isPartial())
    layRawBlobs(Repo, Wanted, Index);
  return Index;
}

void UnlintedFiles::watch(const std::string &Path, Unlinted Is) {
  if (Is != Unlinted::Ignored && Is != Unlinted::Built)
    Stamps.emplace_back(Path, FileSystem().stampOf(Path));
}

UnlintedFiles::UnlintedFiles(const DiscoveredFiles &Walk, StringRef GitTop,
                             bool Staged) {
  addSkipped(Walk, Staged);
  descend(Walk);
  const FileSystem Saved,
      Index = GitTop.empty() ? FileSystem() : addSparse(Walk, GitTop);
  llvm::sort(Links);
  llvm::sort(All, [](const UnlintedFile &A, const UnlintedFile &B) {
    return std::tie(A.Path, A.Is) < std::tie(B.Path, B.Is);
  });
  for (const UnlintedFile &F : All)
    watch(F.Path, F.Is);
  PerWorker<PossibleIncludeReader> Reader;
  parallelFor(All.size(), 32, [&](size_t At, unsigned Worker) {
    UnlintedFile &F = All[At];
    const FileSystem &Disk = F.Is == Unlinted::Sparse     ? Index
                             : F.Is == Unlinted::Unstaged ? Saved
                                                          : Walk.Tree.disk();
    StringRef Real = F.Is == Unlinted::Link ? Walk.Tree.resolve(F.Path)->Path
                                            : StringRef(F.Path);
    FileKind Kind = kindOfFile(Real);
    if (F.Is == Unlinted::Sparse && !Index.isReplaced(F.Path))
      F.Includes.emplace_back();
    else if (Kind == FileKind::Other || Kind == FileKind::Fragment)
      F.Includes = Reader[Worker].search(Disk, Real);
    else
      F.Includes = Reader[Worker].read(Disk, Real);
  });
}

bool UnlintedFiles::areStale() const {
  return llvm::any_of(Stamps, [](const auto &Entry) {
    return FileSystem().stampOf(Entry.first) != Entry.second;
  });
}

} // namespace inclint
