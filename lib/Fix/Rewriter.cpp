#include "Fix/Rewriter.h"
#include "Basic/Text.h"
#include "Fix/Patch.h"
#include "System/WriteFile.h"

namespace inclint {

llvm::StringSet<> Rewriter::apply(ArrayRef<Diagnostic> List,
                                  const ProjectVersion &State) {
  // The fixes of one finding go in together or not at all.
  std::map<StringRef, std::map<size_t, const Fix *>> Accepted;
  llvm::StringMap<size_t> Counts;
  for (const Diagnostic &D : List) {
    // A finding may be shown for a hop, and have its fix in a file not named.
    if (D.Fixes.empty() || !State.isSelected(D.Fixes[0].Loc.File))
      continue;
    auto &InFile = Accepted[D.Fixes[0].Loc.File];
    auto Overlaps = [&](const Fix &F) {
      auto Next = InFile.lower_bound(F.Offset);
      return (Next != InFile.end() &&
              Next->first < F.Offset + std::max<size_t>(F.Length, 1)) ||
             (Next != InFile.begin() &&
              std::prev(Next)->first + std::prev(Next)->second->Length >
                  F.Offset);
    };
    if (llvm::any_of(D.Fixes, Overlaps))
      continue;
    for (const Fix &F : D.Fixes)
      InFile[F.Offset] = &F;
    ++Counts[D.Fixes[0].Loc.File];
  }

  llvm::StringSet<> Changed;
  SourceText Contents;
  for (const auto &[Path, Fixes] : Accepted) {
    if (State.Disk.read(Path, Contents))
      continue;
    auto [Entry, IsFirst] = Files.try_emplace(Path.str());
    Rewritten &File = Entry->second;
    if (IsFirst)
      File = {Contents.raw().str(), "",
              State.Disk.isReplaced(Path)
                  ? 0
                  : State.graph().Files[State.find(Path)].Stamp};
    File.New.clear();
    size_t Next = 0;
    for (auto [Offset, F] : Fixes) {
      File.New +=
          Contents.raw().slice(Next, Offset).str() + Contents.encode(F->Text);
      Next = Offset + F->Length;
    }
    File.New += Contents.raw().substr(Next);
    File.Count += Counts[Path];
    Changed.insert(Path);
  }
  return Changed;
}

FileSystem Rewriter::overlay(FileSystem Disk) const {
  for (const auto &[Path, File] : Files)
    Disk.replace(Path, File.New);
  return Disk;
}

std::string Rewriter::write(Problems &Errors) const {
  size_t Fixed = 0, Written = 0;
  SourceText Contents;
  for (const auto &[Path, File] : Files) {
    FileStamp Stamp = 0;
    std::error_code Error = FileSystem().read(Path, Contents, &Stamp);
    // A file that was read from git has no stamp.
    if (!Error &&
        ((File.Stamp && Stamp != File.Stamp) || Contents.raw() != File.Old)) {
      Errors.push_back(
          {Path,
           {},
           File.Stamp
               ? "not fixed, because it changed after it was read"
               : "not fixed, because it has changes that are not staged"});
    } else if (Error || (Error = writeFile(Path, File.New))) {
      Errors.push_back(
          {Path, {}, "cannot apply fixes: " + describeError(Error)});
    } else {
      Fixed += File.Count;
      ++Written;
    }
  }
  return "Fixed " + countOf(Fixed, "finding") + " in " +
         countOf(Written, "file") + ".";
}

bool Rewriter::printPatches(const ProjectPaths &Where, raw_ostream &Out) const {
  auto AllUnder = [&](StringRef Directory) {
    return llvm::all_of(Files, [&](const auto &Entry) {
      return isUnder(Entry.first, Directory);
    });
  };
  // `git apply` refuses `..`, so paths start at the top of the work tree, or
  // else where it is run.
  bool FromTop = !Where.GitTop.empty() && AllUnder(Where.GitTop);
  const std::string &Base = FromTop                     ? Where.GitTop
                            : AllUnder(Where.Directory) ? Where.Directory
                                                        : Where.Root;
  for (const auto &[Path, File] : Files)
    printPatch(relativePath(Path, Base), File.Old, File.New, FromTop, Out);
  return !Files.empty();
}

} // namespace inclint
