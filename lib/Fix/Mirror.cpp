// Whatever is written here is first unlinked, and lies in a directory that was
// made here, so no write can follow a link to a file of the user's.

#include "Fix/Mirror.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "System/FileSystem.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <filesystem>
#include <system_error>

namespace inclint {

Mirror::Mirror(const FileSystem &Disk) : Disk(Disk) {
  SmallString<128> Temporary, Made;
  llvm::sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Temporary);
  Error = llvm::sys::fs::createUniqueDirectory(Temporary + "/inclint", Made);
  if (!Error && !(Error = llvm::sys::fs::real_path(Made, Temporary))) {
    Scratch = Temporary.str().str();
    Root = Scratch + "/root";
    Error = llvm::sys::fs::setPermissions(Scratch, llvm::sys::fs::owner_all);
  }
}

Mirror::~Mirror() {
  // This follows no link.
  if (std::error_code Ignored; !Scratch.empty())
    std::filesystem::remove_all(Scratch, Ignored);
}

void Mirror::addEntry(const std::string &Path, EntryKind Kind) {
  // A compiler would take a precompiled header in place of the edited text.
  if (Error || endsWith(Path, ".gch") || endsWith(Path, ".pch"))
    return;
  if (Kind == EntryKind::Link) {
    Error = llvm::sys::fs::create_link(
        Root + realPath(Disk.readLink(Path), parentPath(Path)), Root + Path);
  } else if (!Disk.isReplaced(Path)) {
    Error = llvm::sys::fs::create_link(Path, Root + Path);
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
  SmallVector<StringRef, 8> Closed;
  for (StringRef Path = Directory;
       !Open.contains(Path) && !llvm::is_contained(Closed, Path);
       Path = parentPath(Path))
    Closed.push_back(Path);
  for (StringRef Path : llvm::reverse(Closed)) {
    if (Error || !Open.insert(Path).second ||
        (Error = llvm::sys::fs::remove(Root + Path)) ||
        (Error = llvm::sys::fs::create_directory(Root + Path,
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
  std::string Copy = Root + Path.str();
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
