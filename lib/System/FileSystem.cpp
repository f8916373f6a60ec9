#include "System/FileSystem.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "System/Charset.h"
#include "System/Disk.h"
#include "System/LetterCase.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"
#include <system_error>

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

FileStamp stampOfStatus(const fs::file_status &Status) {
  return llvm::hash_combine(
             Status.getUniqueID().getFile(), Status.getSize(),
             Status.getLastModificationTime().time_since_epoch().count()) |
         1;
}

/// Fills \p Room as far as \p File goes, and shortens it to what was read.
std::error_code fill(fs::file_t File, MutableArrayRef<char> &Room) {
  for (size_t Done = 0; Done < Room.size();) {
    llvm::Expected<size_t> Got =
        fs::readNativeFile(File, Room.drop_front(Done));
    if (!Got)
      return llvm::errorToErrorCode(Got.takeError());
    Done += *Got;
    if (*Got == 0)
      Room = Room.take_front(Done);
  }
  return {};
}

/// Reads, and does not map: a mapped file faults if it shrinks meanwhile.
std::error_code readOpenFile(fs::file_t File, size_t Most, SourceText &Into,
                             FileStamp *Stamp) {
  fs::file_status Status;
  if (std::error_code Error = fs::status(File, Status))
    return Error;
  if (!fs::is_regular_file(Status))
    return std::make_error_code(fs::is_directory(Status)
                                    ? std::errc::is_a_directory
                                    : std::errc::invalid_seek);
  size_t Size = std::min<uint64_t>(Status.getSize(), Most);
  if (Size > limits::FileBytes)
    return std::make_error_code(std::errc::value_too_large);
  MutableArrayRef<char> Room(Into.prepare(Size), Size);
  std::error_code Error = fill(File, Room);
  Into.commit(Error ? 0 : Room.size());
  if (Stamp)
    *Stamp = stampOfStatus(Status);
  return Error;
}

/// A revision may have `Src` where a disk that ignores case has `src`. They are
/// two directories then.
bool isSpelledAsOnDisk(StringRef Path) {
  return !mayDifferInCase(Path) || DiskSpelling().of(Path) == Path;
}

} // namespace

void FileSystem::replace(StringRef Path, Replacement With) {
  bool Exists = With.Kind != EntryKind::Missing;
  if (Replaced.insert_or_assign(Path, std::move(With)).second)
    ReplacedNames[parentPath(Path)].push_back(baseName(Path).str());
  StringRef Parent = parentPath(Path);
  if (Exists && !isRoot(Path) &&
      (kindOf(Parent) != EntryKind::Directory ||
       (!isReplaced(Parent) && !isSpelledAsOnDisk(Parent))))
    replace(Parent, Replacement{EntryKind::Directory, nullptr});
}

void FileSystem::replace(StringRef Path, std::string Bytes) {
  auto Shared = std::make_shared<std::string>(std::move(Bytes));
  replace(Path, Replacement{EntryKind::File, [Shared] { return *Shared; },
                            llvm::xxHash64(*Shared)});
}

std::error_code FileSystem::readStart(StringRef Path, size_t Most,
                                      SourceText &Into,
                                      FileStamp *Stamp) const {
  if (!isReplaced(Path))
    return disk::withFile(Path, [&](fs::file_t File) {
      return readOpenFile(File, Most, Into, Stamp);
    });
  const Replacement &With = Replaced.find(Path)->second;
  if (With.Kind == EntryKind::Missing || With.Kind == EntryKind::Directory)
    return std::make_error_code(std::errc::no_such_file_or_directory);
  std::optional<std::string> Bytes = With.Load();
  if (!Bytes)
    return std::make_error_code(std::errc::io_error);
  if (std::min(Bytes->size(), Most) > limits::FileBytes)
    return std::make_error_code(std::errc::value_too_large);
  Into.assign(StringRef(*Bytes).take_front(Most));
  if (Stamp)
    *Stamp = With.Stamp;
  return {};
}

std::error_code FileSystem::read(StringRef Path, SourceText &Into,
                                 FileStamp *Stamp) const {
  std::error_code Error = readStart(Path, SIZE_MAX, Into, Stamp);
  if (!Error && !Charsets.empty())
    Into.decode(Charsets.lookup(Path), convertCharset);
  return Error;
}

std::error_code
FileSystem::list(StringRef Path,
                 function_ref<void(StringRef, EntryKind)> Visit) const {
  auto Names = ReplacedNames.find(Path);
  bool Touched = Names != ReplacedNames.end();
  if (Touched)
    for (const std::string &Name : Names->second)
      if (EntryKind Kind = kindOf(joinPath(Path, Name));
          Kind != EntryKind::Missing)
        Visit(Name, Kind);
  if (isReplaced(Path) && !isSpelledAsOnDisk(Path))
    return {};
  std::error_code Error = disk::list(Path, [&](StringRef Name, EntryKind Kind) {
    if (!Touched || !isReplaced(joinPath(Path, Name)))
      Visit(Name, Kind);
    return true;
  });
  return isReplaced(Path) ? std::error_code() : Error;
}

EntryKind FileSystem::kindOf(StringRef Path) const {
  if (isReplaced(Path))
    return Replaced.find(Path)->second.Kind;
  return Path.contains('\0') ? EntryKind::Missing : disk::kindOf(Path);
}

FileStamp FileSystem::stampOf(StringRef Path) const {
  if (isReplaced(Path))
    return Replaced.find(Path)->second.Stamp;
  fs::file_status Status;
  return fs::status(Path, Status) ? 0 : stampOfStatus(Status);
}

std::string FileSystem::readLink(StringRef Path) const {
  if (isReplaced(Path))
    return Replaced.find(Path)->second.Load().value_or("");
  return disk::readLink(Path);
}

std::string realPath(StringRef Path, StringRef Directory) {
  std::string Whole = joinPath(Directory, Path);
  StringRef Existing = Whole;
  std::string Real;
  for (; disk::resolve(Existing, Real); Existing = parentPath(Existing))
    if (Existing.size() <= std::max<size_t>(rootSize(Existing), 1)) {
      Real = Existing.take_front(rootSize(Existing)).str();
      break;
    }
  return absolutePath(StringRef(Whole).drop_front(Existing.size()).trim('/'),
                      Real);
}

std::error_code readStandardInput(std::string &Bytes) {
  char Block[1 << 14];
  for (MutableArrayRef<char> Room = Block; Room.size() == sizeof(Block);) {
    if (std::error_code Error = fill(fs::getStdinHandle(), Room))
      return Error;
    if (Bytes.size() + Room.size() > limits::FileBytes)
      return std::make_error_code(std::errc::value_too_large);
    Bytes.append(Room.data(), Room.size());
  }
  return {};
}

std::string describeError(std::error_code Error) {
  if (Error == std::errc::invalid_seek)
    return "not a regular file";
  if (Error == std::errc::text_file_busy)
    return "another program has it open";
  if (Error == std::errc::value_too_large)
    return "larger than the limit of " + formatBytes(limits::FileBytes);
  std::string Message = Error.message();
  if (!Message.empty())
    Message[0] = llvm::toLower(Message[0]);
  return Message;
}

std::string realPathOfEntry(StringRef Path, StringRef Directory) {
  std::string Whole = joinPath(Directory, Path);
  while (!isRoot(Whole) && endsWith(Whole, "/"))
    Whole.pop_back();
  StringRef Name = baseName(Whole);
  return Name.empty() || Name == "." || Name == ".."
             ? realPath(Whole, Directory)
             : joinPath(realPath(parentPath(Whole), Directory), Name);
}

} // namespace inclint
