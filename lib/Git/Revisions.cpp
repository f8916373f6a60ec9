#include "Git/Revisions.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Git/Differences.h"
#include "System/Parallel.h"
#include "System/Process.h"

namespace inclint {
namespace {

bool succeeded(const ProcessResult &Ran, Problems &Errors) {
  if (Ran.Status != 0)
    addError(Errors, "", "git failed: " + Ran.complaint());
  return Ran.Status == 0;
}

void addBase(const Repository &Repo, ArrayRef<Difference> Changes,
             bool FromWorkTree, Revisions &Result, Problems &Errors) {
  Revision &Base = Result.Bases.emplace_back(Revision{Result.Current});
  rewind(Repo, Changes, FromWorkTree, Base, Errors);
  std::string Deleted;
  for (const Difference &D : Changes)
    if (D.isDeletion())
      Deleted += ("./" + shortPath(D.Path, Repo.Top)).str() + '\0';
  if (Deleted.empty())
    return;
  std::string Ignored =
      Repo.git({"check-ignore", "--no-index", "-z", "--stdin"}, Deleted).Output;
  for (StringRef Rest = Ignored; !Rest.empty(); Rest = Rest.split('\0').second)
    Base.NowIgnored.insert(absolutePath(Rest.split('\0').first, Repo.Top));
}

/// Takes the current state from the disk back to the older side of \p Changes.
void rewindCurrent(const Repository &Repo, ArrayRef<Difference> Changes,
                   Revisions &Result, Problems &Errors) {
  Revision Past{std::move(Result.Current)};
  rewind(Repo, Changes, /*FromWorkTree=*/true, Past, Errors);
  Result.Current = std::move(Past.Files);
}

/// Empty after reporting why there is none.
std::string findMergeBase(const Repository &Repo, const std::string &Since,
                          const std::string &Commit, Problems &Errors) {
  std::string Other = Commit.empty() ? "HEAD" : Commit;
  std::vector<std::string> Command{"merge-base", "--end-of-options", Since,
                                   Other};
  // With more commits, git answers for the merge of them.
  if (Commit.empty())
    llvm::append_range(Command, Repo.mergeHeads());
  ProcessResult Base = Repo.git(Command);
  if (Base.Status == 0)
    return StringRef(Base.Output).trim().str();
  std::string Why = Base.Status == 1 ? "they have no common ancestor"
                                     : Base.complaint().str();
  if (startsWith(Repo.git({"rev-parse", "--is-shallow-repository"}).Output,
                 "true"))
    Why = "this is a shallow clone without it; fetch more history, as with "
          "'git fetch --unshallow'";
  addError(Errors, "",
           "cannot find the merge base of " + quote(Since) + " and " +
               (Commit.empty() ? Other : quote(Commit)) + ": " + Why);
  return "";
}

} // namespace

void Revisions::edit(StringRef Path, std::string Bytes) {
  Current.replace(Path, std::move(Bytes));
  for (Revision &Base : Bases)
    Base.Changed.insert(Path);
}

bool loadStaged(const Repository &Repo, Revisions &Result, Problems &Errors) {
  Differences Unstaged, Unwatched;
  std::vector<Differences> Staged(1);
  ProcessResult Ran[3];
  parallelFor(3, 1, [&](size_t Which, unsigned) {
    Ran[Which] = Which == 0 ? diff(Repo, {"diff-files"}, Unstaged)
                 : Which == 1
                     ? diff(Repo, {"diff-index", "--cached", "HEAD"}, Staged[0])
                     : findUnwatched(Repo, /*OnlyAbsent=*/false, Unwatched);
  });
  // Before the first commit there is only the empty tree to compare with.
  if (Ran[1].Status != 0 &&
      Repo.git({"rev-parse", "-q", "--verify", "HEAD"}).Status == 1)
    Ran[1] = diff(Repo, {"diff-index", "--cached", emptyTree(Repo)}, Staged[0]);
  if (!llvm::all_of(Ran, [&](auto &Each) { return succeeded(Each, Errors); }))
    return false;
  for (const std::string &Head : Repo.mergeHeads())
    if (!succeeded(
            diff(Repo, {"diff-index", "--cached", Head}, Staged.emplace_back()),
            Errors))
      return false;
  llvm::append_range(Unstaged, Unwatched);
  rewindCurrent(Repo, Unstaged, Result, Errors);
  // The disk may have other line ends than a checkout would write.
  for (const Differences &Changes : Staged)
    layNewerSides(Repo, Changes, Result.Current, Errors);
  for (const Differences &Changes : Staged)
    addBase(Repo, Changes, /*FromWorkTree=*/false, Result, Errors);
  return !hasErrors(Errors);
}

bool loadCommits(const Repository &Repo, const std::string &Since,
                 const std::string &Commit, Revisions &Result,
                 Problems &Errors) {
  std::string Id;
  if (!Commit.empty()) {
    ProcessResult Parsed = Repo.git({"rev-parse", "-q", "--verify",
                                     "--end-of-options", Commit + "^{commit}"});
    Id = StringRef(Parsed.Output).trim().str();
    if (Parsed.Status != 0) {
      addError(Errors, "", "git knows no commit " + quote(Commit));
      return false;
    }
  }
  std::string Base =
      Since.empty() ? "" : findMergeBase(Repo, Since, Commit, Errors);
  Differences Unwatched, ToCommit, Changes;
  if (Base.empty() != Since.empty() ||
      !succeeded(findUnwatched(Repo, /*OnlyAbsent=*/Id.empty(), Unwatched),
                 Errors) ||
      (!Id.empty() &&
       !succeeded(diff(Repo, {"diff-index", Id}, ToCommit), Errors)))
    return false;
  rewindCurrent(Repo, Unwatched, Result, Errors);
  rewindCurrent(Repo, ToCommit, Result, Errors);
  if (Base.empty())
    return !hasErrors(Errors);
  if (!succeeded(Id.empty()
                     ? diff(Repo, {"diff-index", Base}, Changes)
                     : diff(Repo, {"diff-tree", "-r", Base, Id}, Changes),
                 Errors))
    return false;
  if (!Id.empty())
    layNewerSides(Repo, Changes, Result.Current, Errors);
  addBase(Repo, Changes, /*FromWorkTree=*/Id.empty(), Result, Errors);
  return !hasErrors(Errors);
}

} // namespace inclint
