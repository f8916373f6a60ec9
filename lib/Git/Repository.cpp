#include "Git/Repository.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

/// The path that the one-line file \p Path holds after \p Label, if it does.
static std::string readPointer(const FileSystem &Disk, StringRef Path,
                               StringRef Label) {
  SourceText Contents;
  if (Disk.read(Path, Contents) || !startsWith(Contents.text(), Label))
    return "";
  return joinPath(parentPath(Path),
                  Contents.text().drop_front(Label.size()).trim());
}

static std::string gitDirectoryOf(const FileSystem &Disk, StringRef Top) {
  std::string Path = joinPath(Top, ".git");
  return Disk.kindOf(Path) == EntryKind::File
             ? readPointer(Disk, Path, "gitdir:")
             : Path;
}

bool isWorkTreeTop(const FileSystem &Disk, StringRef Directory) {
  std::string Git = gitDirectoryOf(Disk, Directory);
  return !Git.empty() &&
         Disk.kindOf(joinPath(Git, "HEAD")) != EntryKind::Missing;
}

Repository::Repository(StringRef Top, bool IsNested) : Top(Top) {
  FileSystem Disk;
  GitDirectory = realPath(gitDirectoryOf(Disk, Top), Top);
  CommonDirectory = readPointer(Disk, joinPath(GitDirectory, "commondir"), "");
  if (CommonDirectory.empty())
    CommonDirectory = GitDirectory;
  IndexFile = joinPath(GitDirectory, "index");
  // `git commit -a` gives its hooks an index of their own, but a hook may name
  // a path in another repository.
  std::string Given = IsNested ? "" : environmentVariable("GIT_INDEX_FILE");
  if (Given.empty())
    return;
  std::string Path = realPath(Given, Top);
  StringRef Holder = parentPath(Path);
  if (Holder == GitDirectory ||
      (Disk.kindOf(Holder) == EntryKind::Directory &&
       Disk.kindOf(joinPath(Holder, "HEAD")) == EntryKind::Missing))
    IndexFile = Path;
}

ProcessResult Repository::git(ArrayRef<std::string> Arguments, StringRef Input,
                              bool MayFetch) const {
  std::vector<std::string> Command = {findOnPath("git"), "-C", Top};
  if (Command[0].empty())
    return {-1, "", "git is not on PATH"};
  llvm::append_range(Command, Arguments);
  // A hook's variables may describe another repository, and git finds this one
  // without them.
  std::string Index = "GIT_INDEX_FILE=" + IndexFile;
  std::vector<StringRef> Variables{"GIT_OPTIONAL_LOCKS=0",
                                   "LC_ALL=C",
                                   "GIT_TERMINAL_PROMPT=0",
                                   Index,
                                   "GIT_DIR",
                                   "GIT_WORK_TREE",
                                   "GIT_COMMON_DIR"};
  if (!MayFetch)
    Variables.emplace_back("GIT_ALLOW_PROTOCOL=");
  return runProcess(Command, {Input, Variables});
}

ProcessResult Repository::listFiles(ArrayRef<std::string> Options) const {
  std::vector<std::string> Arguments{"-c", "core.fsmonitor=", "ls-files", "-z"};
  llvm::append_range(Arguments, Options);
  return git(Arguments, "", /*MayFetch=*/false);
}

std::vector<std::string> Repository::mergeHeads() const {
  SourceText Contents;
  SmallVector<StringRef, 2> Ids;
  if (!FileSystem().read(joinPath(GitDirectory, "MERGE_HEAD"), Contents)) {
    llvm::SplitString(Contents.text(), Ids);
    return {Ids.begin(), Ids.end()};
  }
  // `git merge` runs its hook before it writes that file, with a variable named
  // after each commit.
  std::vector<std::string> Heads;
  for (StringRef Entry : environment())
    if (StringRef Id = Entry.split('=').first;
        Id.consume_front("GITHEAD_") && llvm::all_of(Id, llvm::isHexDigit) &&
        git({"cat-file", "-e", Id.str()}).Status == 0)
      Heads.push_back(Id.str());
  llvm::sort(Heads);
  return Heads;
}

bool Repository::isPartial() const {
  bool HasPromises = false;
  FileSystem().list(joinPath(CommonDirectory, "objects/pack"),
                    [&](StringRef Name, EntryKind) {
                      HasPromises |= endsWith(Name, ".promisor");
                    });
  return HasPromises;
}

} // namespace inclint
