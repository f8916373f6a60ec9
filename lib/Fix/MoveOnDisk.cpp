#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Fix/FileChange.h"
#include "Fix/Move.h"
#include "Git/GitIndex.h"
#include "Git/Repository.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Process.h"
#include "System/WriteFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <chrono>
#include <system_error>
#include <thread>

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

/// Whether the disk takes both ends of \p M for one name.
bool changesOnlyCase(const Move &M) {
  return M.To != M.From && DiskSpelling().of(M.To) == M.From;
}

/// Why the entry could not be moved; empty if it was.
std::string moveDirectly(const Move &M, StringRef GitTop) {
  std::vector<std::string> Made;
  for (StringRef Parent = parentPath(M.To);
       FileSystem().kindOf(Parent) == EntryKind::Missing;
       Parent = parentPath(Parent))
    Made.push_back(Parent.str());
  std::string Failure;
  if (std::error_code Error =
          fs::create_directories(parentPath(M.To), true, fs::all_all))
    Failure = describeError(Error);
  else if (!GitTop.empty() && isUnder(M.To, GitTop) &&
           !Repository(GitTop)
                .git({"--literal-pathspecs", "ls-files", "--", M.From})
                .Output.empty()) {
    if (ProcessResult Ran = Repository(GitTop).git({"mv", "--", M.From, M.To});
        Ran.Status != 0) {
      Failure = ("git failed: " + Ran.complaint()).str();
      // Git renames first, and may then find no room for its index.
      if (!fs::exists(M.From) && disk::rename(M.To, M.From))
        Failure += "; it is now " + quote(M.To);
    }
  } else if (std::error_code Refusal = disk::rename(M.From, M.To))
    Failure = describeError(Refusal);
  for (const std::string &Directory :
       Failure.empty() ? ArrayRef<std::string>() : ArrayRef<std::string>(Made))
    [[maybe_unused]] std::error_code Ignored = fs::remove(Directory);
  return Failure;
}

/// The same. A change of case goes by way of a third name, since some systems
/// take it for no change, and git moves a directory into itself.
std::string moveEntry(const Move &M, StringRef GitTop) {
  if (!changesOnlyCase(M))
    return moveDirectly(M, GitTop);
  std::string Between = M.From + ".moving";
  while (FileSystem().kindOf(Between) != EntryKind::Missing)
    Between += '~';
  std::string Failure = moveDirectly({M.From, Between}, GitTop);
  if (!Failure.empty())
    return Failure;
  // A mount may remember for a second or so that the other spelling was there.
  constexpr unsigned MostWaits = 60;
  for (unsigned Waits = 0;
       Waits < MostWaits && FileSystem().kindOf(M.To) != EntryKind::Missing;
       ++Waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  Failure = moveDirectly({Between, M.To}, GitTop);
  if (!Failure.empty() && !moveDirectly({Between, M.From}, GitTop).empty())
    Failure += "; it is now " + quote(Between);
  return Failure;
}

/// A file that only the index of \p GitTop has, and that \p Path would replace
/// there; empty if there is none.
std::string findStagedInTheWay(StringRef Path, StringRef GitTop) {
  if (GitTop.empty() || !isUnder(Path, GitTop))
    return "";
  GitIndex Index((Repository(GitTop)));
  StringRef Name = shortPath(Path, GitTop);
  for (StringRef Staged : Index.paths())
    if (Staged = Staged.rtrim('/');
        (isUnder(Staged, Name) || isUnder(Name, Staged)) &&
        FileSystem().kindOf(joinPath(GitTop, Staged)) == EntryKind::Missing)
      return joinPath(GitTop, Staged);
  return "";
}

std::vector<std::string> filesUnder(const std::string &Path) {
  std::vector<std::string> Files;
  for (std::vector<std::string> Pending{Path}; !Pending.empty();) {
    std::string Next = std::move(Pending.back());
    Pending.pop_back();
    if (FileSystem().kindOf(Next) != EntryKind::Directory)
      Files.push_back(std::move(Next));
    else
      FileSystem().list(Next, [&](StringRef Name, EntryKind) {
        Pending.push_back(joinPath(Next, Name));
      });
  }
  return Files;
}

/// Whether Windows would refuse a name in \p Path, change it, or take it for a
/// device or a stream.
bool hasNameUnfitForWindows(StringRef Path) {
  return llvm::any_of(
      llvm::split(Path.drop_front(rootSize(Path)), '/'), [](StringRef Name) {
        std::string Lower = Name.split('.').first.rtrim(' ').lower();
        StringRef Stem = Lower;
        bool IsDevice = Stem.consume_front("com") || Stem.consume_front("lpt")
                            ? Stem.size() == 1 && llvm::isDigit(Stem[0])
                            : !Stem.empty() && isOneOf(Stem, "con prn aux nul");
        return IsDevice || Name.find_first_of("<>:\"|?*") != StringRef::npos ||
               (Name != "." && Name != ".." && Name.rtrim(". ") != Name);
      });
}

} // namespace

std::optional<Move> resolveMove(StringRef From, StringRef To,
                                Problems &Errors) {
  FileSystem Disk;
  std::string Here = realPath(".", "");
  Move M{DiskSpelling().of(realPathOfEntry(From, Here)),
         realPathOfEntry(To, Here)};
  EntryKind Kind = Disk.kindOf(M.From);
  if ((fs::is_directory(M.To) && !changesOnlyCase(M)) ||
      (endsWith(To, "/") && Kind != EntryKind::Directory))
    M.To = joinPath(realPath(M.To, Here), baseName(M.From));
  if (Kind == EntryKind::Missing || From.empty())
    addError(Errors, From, "no such file or directory");
  else if (Kind != EntryKind::File && Kind != EntryKind::Directory)
    addError(Errors, M.From,
             "only a file or a directory can be moved, and this is neither");
  else if (Disk.kindOf(M.To) != EntryKind::Missing && !changesOnlyCase(M))
    addError(Errors, M.To,
             "already exists, and 'inclint move' never overwrites");
  else if (relativePath(M.To, parentPath(M.From)).find_first_of("\"\\>\r\n") !=
           std::string::npos)
    addError(Errors, M.To, "an include cannot spell this path");
  else if (HasDrives && hasNameUnfitForWindows(joinPath(Here, To)))
    addError(Errors, M.To, "Windows does not allow this name for a file");
  else if (isUnder(M.To, M.From))
    addError(Errors, M.From, "cannot be moved into itself");
  else if (isUnder(Here, M.From))
    addError(Errors, M.From,
             "holds the current directory; move it from outside");
  else
    return M;
  return std::nullopt;
}

bool mayMove(const Move &M, const MovePlan &Plan, StringRef GitTop,
             Problems &Errors) {
  std::string Staged = findStagedInTheWay(M.To, GitTop);
  if (!Staged.empty())
    addError(Errors, Staged,
             "is in git's index, and 'inclint move' never overwrites");
  llvm::append_range(Errors, Plan.Objections);
  return Staged.empty() && Plan.Objections.empty();
}

bool applyMove(const Move &M, const MovePlan &Plan, StringRef GitTop,
               Problems &Errors) {
  size_t Before = Errors.size();
  for (const auto &[Path, Change] : Plan.Files)
    if (std::string Why = whyUnwritable(Path, Change); !Why.empty())
      addError(Errors, Path,
               "would have to change, but " + Why + "; nothing was moved");
  // The move goes last, since an edit is the easier to undo.
  return Errors.size() == Before &&
         writeTogether(Plan.Files, "cannot write", Errors,
                       [&](Transaction &Edits) {
                         std::string Failure = moveEntry(M, GitTop);
                         if (Failure.empty())
                           Edits.follow(M.From, M.To);
                         else
                           addError(Errors, M.From, "cannot move: " + Failure);
                         return Failure.empty();
                       });
}

void printMove(const Move &M, const MovePlan &Plan, StringRef Base,
               raw_ostream &Out) {
  FileChanges All = Plan.Files;
  for (std::string &Path : filesUnder(M.From))
    All.try_emplace(std::move(Path));
  for (const auto &[Path, File] : All)
    printPatch(relativePath(Path, Base), File.Old, File.New, /*GitHeader=*/true,
               Out, M(Path) == Path ? "" : relativePath(M(Path), Base));
}

} // namespace inclint
