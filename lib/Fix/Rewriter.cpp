#include "Fix/Rewriter.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Fix/FixRound.h"
#include "Fix/Patch.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"
#include "System/WriteFile.h"
#include "llvm/ADT/StringExtras.h"
#include <system_error>

namespace inclint {

llvm::StringSet<> Rewriter::apply(ArrayRef<Diagnostic> List,
                                  const ProjectVersion &State) {
  llvm::StringSet<> Changed;
  SourceText Contents;
  for (const auto &[Path, Fixes] : chooseFixes(List, State)) {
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
    for (const Fix *F : Fixes.All) {
      File.New += Contents.raw().slice(Next, F->Offset).str() +
                  Contents.encode(F->Text);
      Next = F->Offset + F->Length;
    }
    File.New += Contents.raw().substr(Next);
    File.Count += Fixes.Findings;
    Changed.insert(Path);
  }
  return Changed;
}

void Rewriter::replace(StringRef Path, StringRef Text, const FileSystem &Disk) {
  if (SourceText Contents; !Disk.read(Path, Contents))
    Files[Path.str()] = {
        Contents.raw().str(),
        Contents.raw().take_front(Contents.rawOffset(0)).str() +
            Contents.encode(
                withLineEnds(Text, Contents.text().contains("\r\n")))};
}

/// A file that came from git has the line ends of a fresh checkout, which may
/// be all that sets it apart from the one on the disk.
Rewriter::Rewritten Rewriter::asOnDisk(const Rewritten &File,
                                       StringRef OnDisk) {
  bool CRLF = OnDisk.contains("\r\n");
  if (File.Stamp || File.Old == OnDisk ||
      withLineEnds(File.Old, CRLF) != OnDisk)
    return File;
  return {OnDisk.str(), withLineEnds(File.New, CRLF), 0, File.Count};
}

FileSystem Rewriter::overlay(FileSystem Disk) const {
  for (const auto &[Path, File] : Files)
    Disk.replace(Path, File.New);
  return Disk;
}

std::string Rewriter::write(Problems &Errors) const {
  size_t Fixed = 0, Written = 0;
  SourceText Contents;
  for (const auto &[Path, Planned] : Files) {
    FileStamp Stamp = 0;
    std::error_code Error = FileSystem().read(Path, Contents, &Stamp);
    Rewritten File = Error ? Planned : asOnDisk(Planned, Contents.raw());
    // An earlier run may have made the fixes, and nobody staged them.
    if (!Error && !File.Stamp && Contents.raw() == File.New)
      continue;
    if (!Error &&
        ((File.Stamp && Stamp != File.Stamp) || Contents.raw() != File.Old)) {
      Errors.push_back(
          {Path,
           {},
           File.Stamp
               ? "not fixed, because it changed after it was read"
               : "not fixed, because it has changes that are not staged"});
    } else if (!Error && isReadOnly(Path)) {
      Errors.push_back({Path, {}, "not fixed, because it is read-only"});
    } else if (Error || (Error = writeFile(Path, File.New))) {
      Errors.push_back(
          {Path, {}, "cannot apply fixes: " + describeError(Error)});
    } else {
      Fixed += File.Count;
      Written += File.Count || !(CarriedEntries || CarriedConfig);
    }
  }
  SmallVector<std::string, 2> Carried;
  if (CarriedConfig)
    Carried.push_back("the configuration");
  if (CarriedEntries)
    Carried.push_back(countOf(CarriedEntries, "entry", "entries") +
                      " of the baseline");
  return "Fixed " + countOf(Fixed, "finding") + " in " +
         countOf(Written, "file") +
         (Carried.empty() ? "."
                          : ", and carried " + llvm::join(Carried, " and ") +
                                " to the new paths.");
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
  SourceText Contents;
  for (const auto &[Path, Planned] : Files) {
    Rewritten File = FileSystem().read(Path, Contents)
                         ? Planned
                         : asOnDisk(Planned, Contents.raw());
    printPatch(relativePath(Path, Base), File.Old, File.New, FromTop, Out);
  }
  return !Files.empty();
}

} // namespace inclint
