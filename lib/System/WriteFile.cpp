#include "System/WriteFile.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/DeferredStop.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <system_error>

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

std::string temporaryBeside(StringRef Path) {
  SmallString<32> Name;
  fs::createUniquePath(".inclint-%%%%%%%%%%%%%%%%.tmp", Name,
                       /*MakeAbsolute=*/false);
  return joinPath(parentPath(Path), Name);
}

} // namespace

Transaction::Transaction() : Blocked(blockStop()) {}

Transaction::~Transaction() {
  for (const Entry &File : Entries)
    for (const std::string *Temporary : {&File.New, &File.Old})
      if (!Temporary->empty()) [[maybe_unused]]
        std::error_code Ignored = fs::remove(*Temporary);
}

/// Returns whether all has gone well so far.
bool Transaction::check(StringRef Path, std::error_code Error) {
  if (Error && !Failed.Error)
    Failed = {Path.str(), Error};
  return !Failed.Error;
}

void Transaction::write(StringRef Path, StringRef Bytes) {
  std::string Real = Path.str();
  if (!check(Path,
             fs::exists(Path) ? disk::resolve(Path, Real) : std::error_code()))
    return;
  Entry &File = Entries.emplace_back(Entry{Real, temporaryBeside(Real)});
  check(Path, disk::writeSuccessor(File.Path, Bytes, File.New));
}

void Transaction::relink(StringRef Path, StringRef Target) {
  Entry &Link = Entries.emplace_back(
      Entry{Path.str(), temporaryBeside(Path), temporaryBeside(Path)});
  check(Path, disk::makeLink(Target, Link.New));
  check(Path, disk::makeLink(disk::readLink(Path), Link.Old));
}

/// Gives the old file a second name, or copies it on a disk that has none.
std::error_code Transaction::keepOld(Entry &File) {
  if (!File.Old.empty() || !fs::exists(File.Path))
    return {};
  File.Old = temporaryBeside(File.Path);
  if (!disk::addName(File.Path, File.Old))
    return {};
  SourceText Contents;
  std::error_code Error = FileSystem().read(File.Path, Contents);
  return Error ? Error
               : disk::writeSuccessor(File.Path, Contents.raw(), File.Old);
}

bool Transaction::commit(function_ref<bool()> Finish) {
  for (Entry &File : Entries)
    if (!Failed.Error && (Finish || &File != &Entries.back()))
      check(File.Path, keepOld(File));
  size_t Done = 0;
  while (!Failed.Error && Done < Entries.size())
    if (Entry &File = Entries[Done];
        check(File.Path, disk::rename(File.New, File.Path))) {
      File.New.clear();
      ++Done;
    }
  if (!Failed.Error && (!Finish || Finish()))
    return true;
  for (Entry &File : MutableArrayRef<Entry>(Entries).take_front(Done))
    if (std::string Old = std::exchange(File.Old, "");
        Old.empty() ? fs::remove(File.Path) : disk::rename(Old, File.Path))
      Stranded.emplace_back(File.Path, Old);
  return false;
}

void Transaction::follow(StringRef From, StringRef To) {
  for (Entry &File : Entries)
    if (isUnder(File.Old, From))
      File.Old.replace(0, From.size(), To.str());
}

std::error_code writeFile(StringRef Path, StringRef Bytes) {
  if (fs::file_status Status;
      !fs::status(Path, Status) &&
      (!fs::is_regular_file(Status) || startsWith(Path, "/dev/std") ||
       startsWith(Path, "/dev/fd/"))) {
    int Descriptor = -1;
    if (std::error_code Error = fs::openFileForWrite(
            Path, Descriptor, fs::CD_OpenAlways, fs::OF_Append))
      return Error;
    llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true,
                             /*unbuffered=*/true);
    Out << Bytes;
    std::error_code Error = Out.error();
    Out.clear_error();
    return Error;
  }
  Transaction One;
  One.write(Path, Bytes);
  One.commit();
  return One.Failed.Error;
}

bool isReadOnly(StringRef Path) {
  fs::file_status Status;
  return !fs::status(Path, Status) &&
         (!(Status.permissions() & fs::all_write) || !fs::can_write(Path));
}

} // namespace inclint
