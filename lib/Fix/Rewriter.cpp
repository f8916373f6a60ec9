#include "Fix/Rewriter.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Fix/FileChange.h"
#include "Fix/FixRound.h"
#include "Fix/Fixes.h"
#include "Project/ProjectPaths.h"
#include "Surroundings/Surroundings.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

llvm::StringSet<> Rewriter::apply(ArrayRef<Diagnostic> List,
                                  const ProjectVersion &State) {
  llvm::StringSet<> Changed;
  SourceText Contents;
  const bool IsLate = !Files.empty();
  for (const auto &[Path, Fixes] : chooseFixes(List, State)) {
    if (State.Disk.read(Path, Contents))
      continue;
    auto [Entry, IsFirst] = Files.try_emplace(Path.str());
    Rewritten &File = Entry->second;
    if (IsFirst)
      File = {{Contents.raw().str(), "",
               State.Disk.isReplaced(Path)
                   ? 0
                   : State.graph().Files[State.find(Path)].Stamp}};
    File.New =
        applyFixes(Contents, tidyFixes(Fixes.All, Contents,
                                       State.surroundings().FormatOf(Path)));
    File.Count += Fixes.Findings.size();
    File.IsLate = IsLate;
    for (StringRef Partner : Fixes.Partners)
      File.Partners.push_back(Partner.str());
    Changed.insert(Path);
  }
  return Changed;
}

void Rewriter::replace(StringRef Path, StringRef Text, const FileSystem &Disk) {
  SourceText Contents;
  if (Disk.read(Path, Contents))
    return;
  Rewritten New{{Contents.raw().str(),
                 Contents.encodeFile(
                     withLineEnds(Text, Contents.text().contains("\r\n")))}};
  for (auto &[Other, File] : Files) {
    File.Partners.push_back(Path.str());
    New.Partners.push_back(Other);
  }
  Files[Path.str()] = std::move(New);
}

/// A file that came from git has the line ends of a fresh checkout, which may
/// be all that sets it apart from the one on the disk.
FileChange Rewriter::asOnDisk(StringRef Path, const FileChange &Planned) {
  SourceText Contents;
  if (Planned.Stamp || FileSystem().read(Path, Contents) ||
      Planned.Old == Contents.raw())
    return Planned;
  bool CRLF = Contents.raw().contains("\r\n");
  if (withLineEnds(Planned.Old, CRLF) != Contents.raw())
    return Planned;
  return {Contents.raw().str(), withLineEnds(Planned.New, CRLF)};
}

FileSystem Rewriter::overlay(FileSystem Disk) const {
  for (const auto &[Path, File] : Files)
    Disk.replace(Path, File.New);
  return Disk;
}

/// Takes out of \p Changes the files whose fixes may count on \p Unwritable.
void Rewriter::withhold(std::vector<std::string> Unwritable,
                        FileChanges &Changes, Problems &Errors) const {
  auto Drop = [&](const std::string &Path, StringRef Because) {
    if (!Changes.erase(Path))
      return;
    addError(Errors, Path,
             "not fixed, because its fixes go with those of " +
                 quote(relativePath(Because, parentPath(Path))));
    Unwritable.push_back(Path);
  };
  for (size_t Next = 0; Next < Unwritable.size(); ++Next) {
    std::string Path = Unwritable[Next];
    for (const std::string &Partner : Files.at(Path).Partners)
      Drop(Partner, Path);
    if (Next == 0)
      for (const auto &[Other, File] : Files)
        if (File.IsLate)
          Drop(Other, Path);
  }
}

std::string Rewriter::describe(const FileChanges &Changes) const {
  size_t Fixed = 0, Written = 0;
  for (const auto &Entry : Changes) {
    size_t Count = Files.at(Entry.first).Count;
    Fixed += Count;
    Written += Count || !(CarriedEntries || CarriedConfig);
  }
  SmallVector<std::string, 2> Carried;
  if (CarriedConfig)
    Carried.push_back("the configuration");
  if (CarriedEntries)
    Carried.push_back(countOf(CarriedEntries, "entry", "entries") +
                      " of the baseline");
  return "Fixed " + countOf(Fixed, "finding") + " in " +
         countOf(Written, "file") +
         (Carried.empty() || Written == Changes.size()
              ? "."
              : ", and carried " + llvm::join(Carried, " and ") +
                    " to the new paths.");
}

std::string Rewriter::write(Problems &Errors) const {
  FileChanges Changes;
  std::vector<std::string> Unwritable;
  SourceText Contents;
  for (const auto &[Path, Planned] : Files) {
    FileChange Change = asOnDisk(Path, Planned);
    std::string Why = whyUnwritable(Path, Change);
    if (Why.empty()) {
      Changes[Path] = std::move(Change);
      continue;
    }
    if (!Change.Stamp && !FileSystem().read(Path, Contents)) {
      // An earlier run may have made the fixes, and nobody staged them.
      if (Contents.raw() == Change.New)
        continue;
      if (Contents.raw() != Change.Old)
        Why = "it has changes that are not staged";
    }
    addError(Errors, Path, "not fixed, because " + Why);
    Unwritable.push_back(Path);
  }
  withhold(std::move(Unwritable), Changes, Errors);
  if (!writeTogether(Changes, "cannot apply fixes", Errors))
    Changes.clear();
  return describe(Changes);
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
  for (const auto &[Path, Planned] : Files) {
    FileChange File = asOnDisk(Path, Planned);
    printPatch(relativePath(Path, Base), File.Old, File.New, FromTop, Out);
  }
  return !Files.empty();
}

} // namespace inclint
