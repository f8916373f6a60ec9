#include "Git/Revisions.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Git/GitIndex.h"
#include "Git/Repository.h"
#include "System/Parallel.h"
#include "llvm/Support/xxhash.h"

namespace inclint {
namespace {

constexpr llvm::StringLiteral Absent = "000000", Link = "120000",
                              Submodule = "160000";

/// One line of `git diff --raw`: what a path was on the older side.
struct Difference {
  std::string Path, OldMode, OldId, NewId;
  /// For a rename, where it went.
  std::string NewPath;
};

/// Runs a plumbing diff, whose output no configuration changes.
ProcessResult diff(const Repository &Repo, std::vector<std::string> Command,
                   std::vector<Difference> &Result) {
  Command.insert(Command.begin() + 1, {"--raw", "-z", "--no-abbrev", "-M",
                                       "--ignore-submodules=untracked"});
  Command.emplace_back("--");
  ProcessResult Ran = Repo.git(Command);
  StringRef Rest = Ran.Output;
  auto Take = [&] {
    StringRef Field;
    std::tie(Field, Rest) = Rest.split('\0');
    return Field;
  };
  while (Rest.consume_front(":")) {
    SmallVector<StringRef, 5> Words;
    Take().split(Words, ' ');
    Words.resize(5, "?");
    Difference D{joinPath(Repo.Top, Take()), Words[0].str(), Words[2].str(),
                 Words[3].str()};
    if (startsWith(Words[4], "R"))
      D.NewPath = joinPath(Repo.Top, Take());
    // A path in conflict has no one version, so the disk's stands.
    if (Words[4] != "U")
      Result.push_back(std::move(D));
  }
  return Ran;
}

/// The blobs \p Ids, less any that git does not have.
llvm::StringMap<std::string> fetchBlobs(const Repository &Repo, StringRef Ids) {
  llvm::StringMap<std::string> Blobs;
  std::string Output =
      Ids.empty() ? "" : Repo.git({"cat-file", "--batch"}, Ids).Output;
  for (StringRef Rest = Output; !Rest.empty();) {
    auto [Header, Body] = Rest.split('\n');
    size_t Size = 0;
    bool Missing = Header.rsplit(' ').second.getAsInteger(10, Size);
    if (!Missing)
      Blobs[Header.split(' ').first] = Body.take_front(Size).str();
    Rest = Missing ? Body : Body.substr(Size + 1);
  }
  return Blobs;
}

std::string emptyTree(const Repository &Repo) {
  return StringRef(Repo.git({"hash-object", "-t", "tree", "--stdin"}).Output)
      .trim()
      .str();
}

/// Takes a file system back to the older side of some differences.
struct Rewinder {
  FileSystem &Disk;
  /// Where to note what changed, if anywhere.
  Revisions *Record;
  Problems &Remarks;
  /// Whether the newer side is the index, and not the work tree.
  bool FromIndex = false;

  void rewind(const Repository &Repo, ArrayRef<Difference> Differences);
  void rewindSubmodule(const Difference &D);
};

void Rewinder::rewindSubmodule(const Difference &D) {
  bool Moved = !D.NewPath.empty();
  Repository Inner{Moved ? D.NewPath : D.Path, /*IsSubmodule=*/true};
  if (!isWorkTreeTop(FileSystem(), Inner.Top))
    return;
  std::vector<std::string> Command{"diff-index", D.OldId};
  // Nothing of a submodule that has moved or gone is where it was.
  bool Gone = Moved || (FromIndex && StringRef(D.NewId).trim('0').empty());
  if (Gone || FromIndex)
    Command = {"diff-tree", "-r", D.OldId, Gone ? emptyTree(Inner) : D.NewId};
  std::vector<Difference> Within;
  if (diff(Inner, Command, Within).Status != 0)
    Remarks.push_back({D.Path,
                       {},
                       "this submodule lacks a commit to compare with, so it "
                       "counts as unchanged; fetch its history",
                       /*IsError=*/false});
  if (Moved)
    for (Difference &Each : Within) {
      Each.NewPath = Each.Path;
      Each.Path.replace(0, Inner.Top.size(), D.Path);
    }
  rewind(Inner, Within);
}

void Rewinder::rewind(const Repository &Repo,
                      ArrayRef<Difference> Differences) {
  // Sources are fetched together; anything else only if it is ever read.
  std::string Wanted;
  for (const Difference &D : Differences) {
    bool IsBlob = D.OldMode != Absent && D.OldMode != Submodule;
    if (IsBlob && (kindOfFile(D.Path) != FileKind::Other ||
                   endsWith(D.Path, ".map") || endsWith(D.Path, ".txt")))
      Wanted += D.OldId + "\n";
    if (D.OldMode == Absent || !D.NewPath.empty())
      Disk.replace(D.NewPath.empty() ? D.Path : D.NewPath,
                   FileSystem::Replacement());
    if (Record) {
      Record->Changed.insert(D.Path);
      if (!D.NewPath.empty())
        Record->OldNames[Record->Changed.insert(D.NewPath).first->first()] =
            D.Path;
    }
  }
  auto Blobs = std::make_shared<const llvm::StringMap<std::string>>(
      fetchBlobs(Repo, Wanted));
  for (const Difference &D : Differences) {
    if (D.OldMode == Submodule) {
      rewindSubmodule(D);
    } else if (D.OldMode != Absent) {
      auto Load = [Repo, Blobs, Id = D.OldId]() -> std::optional<std::string> {
        llvm::StringMap<std::string> Late;
        const auto &From =
            Blobs->count(Id) ? *Blobs : Late = fetchBlobs(Repo, Id + "\n");
        return From.count(Id) ? std::optional(From.lookup(Id)) : std::nullopt;
      };
      Disk.replace(D.Path,
                   FileSystem::Replacement{D.OldMode == Link ? EntryKind::Link
                                                             : EntryKind::File,
                                           Load, llvm::xxHash64(D.OldId)});
    }
  }
}

bool succeeded(const ProcessResult &Ran, Problems &Errors) {
  if (Ran.Status != 0)
    Errors.push_back({"", {}, ("git failed: " + Ran.complaint()).str()});
  return Ran.Status == 0;
}

} // namespace

bool loadStaged(const Repository &Repo, Revisions &Result, Problems &Errors) {
  std::vector<Difference> Unstaged, Staged;
  ProcessResult Ran[2];
  parallelFor(2, 1, [&](size_t Which, unsigned) {
    Ran[Which] = Which ? diff(Repo, {"diff-index", "--cached", "HEAD"}, Staged)
                       : diff(Repo, {"diff-files"}, Unstaged);
  });
  // Before the first commit there is only the empty tree to compare with.
  if (Ran[1].Status != 0 &&
      Repo.git({"rev-parse", "-q", "--verify", "HEAD"}).Status == 1)
    Ran[1] = diff(Repo, {"diff-index", "--cached", emptyTree(Repo)}, Staged);
  if (!succeeded(Ran[0], Errors) || !succeeded(Ran[1], Errors))
    return false;
  Rewinder{Result.Current, nullptr, Errors}.rewind(Repo, Unstaged);
  Result.Base = Result.Current;
  Rewinder{Result.Base, &Result, Errors, /*FromIndex=*/true}.rewind(Repo,
                                                                    Staged);
  return true;
}

bool loadSince(const Repository &Repo, const std::string &Revision,
               Revisions &Result, Problems &Errors) {
  ProcessResult Base =
      Repo.git({"merge-base", "--end-of-options", Revision, "HEAD"});
  if (Base.Status != 0) {
    ProcessResult Shallow = Repo.git({"rev-parse", "--is-shallow-repository"});
    std::string Why = Base.Status == 1 ? "they have no common ancestor"
                                       : Base.complaint().str();
    if (startsWith(Shallow.Output, "true"))
      Why = "this is a shallow clone without it; fetch more history, as with "
            "'git fetch --unshallow'";
    Errors.push_back({"",
                      {},
                      "cannot find the merge base of " + quote(Revision) +
                          " and HEAD: " + Why});
    return false;
  }
  std::vector<Difference> Differences;
  if (!succeeded(diff(Repo, {"diff-index", StringRef(Base.Output).trim().str()},
                      Differences),
                 Errors))
    return false;
  Rewinder{Result.Base, &Result, Errors}.rewind(Repo, Differences);
  return true;
}

} // namespace inclint
