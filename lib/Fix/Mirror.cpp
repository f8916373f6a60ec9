// Whatever is written here is first unlinked, and lies in a directory that was
// made here, so no write can follow a link to a file of the user's.

#include "Fix/Mirror.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectVersion.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <system_error>

namespace inclint {

Mirror::Mirror(const ProjectVersion &State) : Disk(State.Disk) {
  SmallString<128> Temporary, Made;
  llvm::sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Temporary);
  Error = llvm::sys::fs::createUniqueDirectory(Temporary + "/inclint", Made);
  if (!Error && !(Error = disk::resolve(Made, Scratch))) {
    Root = Scratch + "/root";
    Error = llvm::sys::fs::setPermissions(Scratch, llvm::sys::fs::owner_all);
  }
  if (!disk::hasLinks())
    copySources(State);
}

Mirror::~Mirror() {
  // This follows no link. A directory is listed before what it holds.
  std::vector<std::pair<std::string, EntryKind>> Entries;
  if (!Scratch.empty())
    Entries.emplace_back(Scratch, EntryKind::Directory);
  for (size_t I = 0; I < Entries.size(); ++I)
    if (auto [Path, Kind] = Entries[I]; Kind == EntryKind::Directory)
      FileSystem().list(Path,
                        [&, &Path = Path](StringRef Name, EntryKind Inner) {
                          Entries.emplace_back(joinPath(Path, Name), Inner);
                        });
  for (const auto &Entry : llvm::reverse(Entries))
    [[maybe_unused]] std::error_code Ignored =
        llvm::sys::fs::remove(Entry.first);
}

std::string Mirror::inside(StringRef Path) const {
  std::string Copy = Root + Path.str();
  if (size_t Size = rootSize(Path); Size > 1)
    Copy.replace(Root.size(), 2,
                 Path[0] == '/' ? "/UNC/" : "/" + Path.take_front().str());
  return Copy;
}

std::string Mirror::outside(std::string Text) const {
  for (size_t At; (At = Text.find(Root)) != StringRef::npos;) {
    Text.erase(At, Root.size());
    if (HasDrives && Text.compare(At, 5, "/UNC/") == 0)
      Text.erase(At + 1, 3);
    else if (HasDrives && At + 2 < Text.size() && Text[At + 2] == '/')
      Text.replace(At, 2, {Text[At + 1], ':'});
  }
  return Text;
}

/// A compiler finds its own headers outside the mirror.
void Mirror::copySources(const ProjectVersion &State) {
  llvm::StringSet<> Named;
  std::vector<std::string> Searched;
  for (const CompileCommand &Command : State.commands())
    for (const PreprocessorFlags::Directory &D : Command.Flags.Directories)
      if (Named.insert(D.Path).second)
        Searched.push_back(realPath(D.Path, "/"));
  SourceText Contents;
  for (const File &F : State.graph().sources())
    if ((!F.System || llvm::any_of(Searched,
                                   [&](StringRef Directory) {
                                     return isUnder(F.Path, Directory);
                                   })) &&
        !Disk.read(F.Path, Contents))
      write(F.Path, Contents.raw());
}

void Mirror::addEntry(const std::string &Path, EntryKind Kind) {
  // A compiler would take a precompiled header in place of the edited text.
  if (Error || endsWith(Path, ".gch") || endsWith(Path, ".pch"))
    return;
  if (Kind == EntryKind::Link) {
    Error = disk::makeLink(
        inside(realPath(Disk.readLink(Path), parentPath(Path))), inside(Path));
  } else if (!Disk.isReplaced(Path)) {
    Error = disk::makeLink(Path, inside(Path));
  } else if (Kind == EntryKind::Directory) {
    open(Path);
  } else if (SourceText Contents; !Disk.read(Path, Contents)) {
    write(Path, Contents.raw());
  }
  // Two names may be one to a temporary directory that ignores case.
  if (Error == std::errc::file_exists)
    Error = {};
}

void Mirror::open(StringRef Directory) {
  if (!disk::hasLinks()) {
    if (!Error && Open.insert(Directory).second)
      Error = llvm::sys::fs::create_directories(inside(Directory));
    return;
  }
  SmallVector<StringRef, 8> Closed;
  for (StringRef Path = Directory;
       !Open.contains(Path) && !llvm::is_contained(Closed, Path);
       Path = parentPath(Path))
    Closed.push_back(Path);
  for (StringRef Path : llvm::reverse(Closed)) {
    if (Error || !Open.insert(Path).second ||
        (Error = llvm::sys::fs::remove(inside(Path))) ||
        (Error = llvm::sys::fs::create_directory(inside(Path),
                                                 /*IgnoreExisting=*/false)))
      continue;
    // One that cannot be listed has only the directories opened within it.
    [[maybe_unused]] std::error_code Ignored =
        Disk.list(Path, [&](StringRef Name, EntryKind Kind) {
          addEntry(joinPath(Path, Name), Kind);
        });
  }
}

void Mirror::openWayTo(StringRef Path) {
  while ((Path = parentPath(Path)) != "/")
    open(realPath(Path, "/"));
}

void Mirror::write(StringRef Path, StringRef Bytes) {
  assert(isAbsolute(Path) && "the copy must lie under Root");
  open(parentPath(Path));
  std::string Copy = inside(Path);
  if (Error || (Error = llvm::sys::fs::remove(Copy)))
    return;
  llvm::raw_fd_ostream Out(Copy, Error, llvm::sys::fs::CD_CreateNew);
  if (Error)
    return;
  Out << Bytes;
  Out.close();
  Error = Out.error();
  Out.clear_error();
}

} // namespace inclint
