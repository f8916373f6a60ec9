#include "Git/Differences.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Git/Blobs.h"
#include "Git/GitIndex.h"
#include "Git/Repository.h"
#include "Git/Revisions.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Process.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr llvm::StringLiteral Absent = "000000", Link = "120000",
                              Submodule = "160000";

bool isFile(StringRef Mode) { return startsWith(Mode, "100"); }

StringRef takeField(StringRef &Rest) {
  StringRef Field;
  std::tie(Field, Rest) = Rest.split('\0');
  return Field;
}

/// Gives the paths that git has printed the case that they have on the disk.
void respell(const Repository &Repo, Differences &Changes) {
  auto HasAccent = [](const Difference &D) {
    return isDecomposed(D.Path) || isDecomposed(D.NewPath);
  };
  if (Changes.empty() || (!mayDifferInCase(joinPath(Repo.Top, ".git")) &&
                          llvm::none_of(Changes, HasAccent)))
    return;
  GitIndex Index(Repo);
  DiskSpelling Disk;
  for (Difference &D : Changes)
    for (std::string *Path : {&D.Path, &D.NewPath})
      if (!Path->empty())
        *Path = joinPath(
            Repo.Top, Index.spell(shortPath(*Path, Repo.Top), Repo.Top, Disk));
}

void rewindSubmodule(const Difference &D, bool FromWorkTree, Revision &Past,
                     Problems &Errors) {
  bool Moved = !D.NewPath.empty();
  if (!isWorkTreeTop(FileSystem(), Moved ? D.NewPath : D.Path))
    return;
  Repository Inner(Moved ? D.NewPath : D.Path, /*IsNested=*/true);
  std::vector<std::string> Command{"diff-index", D.OldId};
  // Nothing of a submodule that has moved or gone is where it was.
  bool Gone = Moved || (!FromWorkTree && D.NewMode == Absent);
  if (Gone || !FromWorkTree)
    Command = {"diff-tree", "-r", D.OldId, Gone ? emptyTree(Inner) : D.NewId};
  Differences Within;
  if (diff(Inner, Command, Within).Status != 0)
    addWarning(Errors, D.Path,
               "this submodule lacks a commit to compare with, so it "
               "counts as unchanged; fetch its history");
  if (Moved)
    for (Difference &Each : Within) {
      Each.NewPath = Each.Path;
      Each.Path.replace(0, Inner.Top.size(), D.Path);
    }

  rewind(Inner, Within, FromWorkTree, Past, Errors);
}

} // namespace

bool Difference::isDeletion() const { return NewMode == Absent; }

ProcessResult diff(const Repository &Repo, std::vector<std::string> Command,
                   Differences &Result) {
  Command.insert(Command.begin() + 1, {"--raw", "-z", "--no-abbrev", "-M",
                                       "--ignore-submodules=untracked"});
  Command.emplace_back("--");
  ProcessResult Ran = Repo.git(Command);
  for (StringRef Rest = Ran.Output; Rest.consume_front(":");) {
    SmallVector<StringRef, 5> Words;
    takeField(Rest).split(Words, ' ');
    Words.resize(5, "?");
    Difference D{joinPath(Repo.Top, takeField(Rest)), Words[0].str(),
                 Words[1].str(), Words[2].str(), Words[3].str()};
    if (startsWith(Words[4], "R"))
      D.NewPath = joinPath(Repo.Top, takeField(Rest));
    // A path in conflict has no one version, so the disk's stands.
    if (Words[4] != "U")
      Result.push_back(std::move(D));
  }
  respell(Repo, Result);
  return Ran;
}

ProcessResult findUnwatched(const Repository &Repo, bool OnlyAbsent,
                            Differences &Result) {
  ProcessResult Ran = Repo.listFiles({"--stage", "-v"});
  for (StringRef Rest = Ran.Output; !Rest.empty();) {
    auto [Head, Name] = takeField(Rest).split('\t');
    SmallVector<StringRef, 4> Words;
    Head.split(Words, ' ');
    Words.resize(4, "?");
    std::string Path = joinPath(Repo.Top, Name);
    bool Skipped = Words[0].equals_insensitive("S");
    if (OnlyAbsent ? Skipped && FileSystem().kindOf(Path) == EntryKind::Missing
                   : Skipped || Words[0] == "h")
      Result.push_back({Path, Words[1].str(), Words[1].str(), Words[2].str(),
                        Words[2].str()});
  }
  respell(Repo, Result);
  return Ran;
}

std::string emptyTree(const Repository &Repo) {
  return StringRef(Repo.git({"hash-object", "-t", "tree", "--stdin"}).Output)
      .trim()
      .str();
}

void rewind(const Repository &Repo, ArrayRef<Difference> Changes,
            bool FromWorkTree, Revision &Past, Problems &Errors) {
  std::vector<Blob> Wanted;
  for (const Difference &D : Changes) {
    if (isFile(D.OldMode) || D.OldMode == Link)
      Wanted.push_back({D.Path, D.OldId, D.OldMode == Link});
    if (D.OldMode == Absent || !D.NewPath.empty())
      Past.Files.replace(D.NewPath.empty() ? D.Path : D.NewPath,
                         FileSystem::Replacement());
    Past.Changed.insert(D.Path);
    if (!D.NewPath.empty())
      Past.OldNames[Past.Changed.insert(D.NewPath).first->first()] = D.Path;
  }
  layBlobs(Repo, Wanted, Past.Files, Errors);
  for (const Difference &D : Changes)
    if (D.OldMode == Submodule)
      rewindSubmodule(D, FromWorkTree, Past, Errors);
}

void layNewerSides(const Repository &Repo, ArrayRef<Difference> Changes,
                   FileSystem &Disk, Problems &Errors) {
  std::vector<Blob> Wanted;
  for (const Difference &D : Changes)
    if (const std::string &Path = D.NewPath.empty() ? D.Path : D.NewPath;
        isFile(D.OldMode) && isFile(D.NewMode) && !Disk.isReplaced(Path))
      Wanted.push_back({Path, D.NewId});
  layBlobs(Repo, Wanted, Disk, Errors);
}

} // namespace inclint
