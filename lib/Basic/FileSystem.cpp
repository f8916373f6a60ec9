// Reading is most of a run, so this goes to POSIX directly: LLVM's wrappers
// cannot open relative to a directory, and map large files, which faults if one
// shrinks meanwhile.

#include "Basic/FileSystem.h"
#include "Basic/Limits.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace inclint {
namespace {

std::error_code lastError() { return {errno, std::generic_category()}; }

EntryKind kindOfMode(mode_t Mode) {
  if (S_ISREG(Mode))
    return EntryKind::File;
  if (S_ISDIR(Mode))
    return EntryKind::Directory;
  return S_ISLNK(Mode) ? EntryKind::Link : EntryKind::Special;
}

FileStamp stampOf(const struct stat &Status) {
#ifdef __APPLE__
  const timespec &Changed = Status.st_ctimespec;
#else
  const timespec &Changed = Status.st_ctim;
#endif
  return llvm::hash_combine(Status.st_ino, Status.st_size, Changed.tv_sec,
                            Changed.tv_nsec) |
         1;
}

std::error_code readDescriptor(int Descriptor, size_t Most, SourceText &Into,
                               FileStamp *Stamp) {
  struct stat Status;
  if (::fstat(Descriptor, &Status) != 0)
    return lastError();
  if (!S_ISREG(Status.st_mode))
    return std::make_error_code(S_ISDIR(Status.st_mode)
                                    ? std::errc::is_a_directory
                                    : std::errc::invalid_seek);
  size_t Size = std::min<uint64_t>(Status.st_size, Most), Done = 0;
  if (Size > limits::FileBytes)
    return std::make_error_code(std::errc::value_too_large);
  char *Buffer = Into.prepare(Size);
  while (Done < Size) {
    ssize_t Got = ::read(Descriptor, Buffer + Done, Size - Done);
    if (Got == 0)
      break; // It shrank.
    if (Got > 0)
      Done += Got;
    else if (errno != EINTR)
      return lastError();
  }
  Into.commit(Done);
  if (Stamp)
    *Stamp = stampOf(Status);
  return {};
}

} // namespace

FileSystem::Cursor::~Cursor() {
  if (Descriptor >= 0)
    ::close(Descriptor);
}

int FileSystem::Cursor::open(StringRef Path, int Flags) {
  StringRef Parent = parentPath(Path);
  if (Parent != Directory) {
    if (Descriptor >= 0)
      ::close(Descriptor);
    Directory = Parent.str();
    Descriptor = ::open(Directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  }
  SmallString<256> Name(Descriptor < 0 ? Path : baseName(Path));
  return ::openat(Descriptor < 0 ? AT_FDCWD : Descriptor, Name.c_str(), Flags);
}

void FileSystem::replace(StringRef Path, Replacement With) {
  bool Exists = With.Kind != EntryKind::Missing;
  if (Replaced.insert_or_assign(Path, std::move(With)).second)
    ReplacedNames[parentPath(Path)].push_back(baseName(Path).str());
  if (Exists && kindOf(parentPath(Path)) != EntryKind::Directory)
    replace(parentPath(Path), Replacement{EntryKind::Directory, nullptr});
}

void FileSystem::replace(StringRef Path, std::string Bytes) {
  auto Shared = std::make_shared<std::string>(std::move(Bytes));
  replace(Path, Replacement{EntryKind::File, [Shared] { return *Shared; }});
}

std::error_code FileSystem::readUpTo(StringRef Path, size_t Most,
                                     SourceText &Into, FileStamp *Stamp,
                                     Cursor *Near) const {
  if (isReplaced(Path)) {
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
      *Stamp = 0;
    return {};
  }
  constexpr int Flags = O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
  int Descriptor = Near ? Near->open(Path, Flags)
                        : ::open(SmallString<256>(Path).c_str(), Flags);
  if (Descriptor < 0)
    return lastError();
  std::error_code Error = readDescriptor(Descriptor, Most, Into, Stamp);
  ::close(Descriptor);
  return Error;
}

std::error_code FileSystem::read(StringRef Path, SourceText &Into,
                                 FileStamp *Stamp, Cursor *Near) const {
  return readUpTo(Path, SIZE_MAX, Into, Stamp, Near);
}

std::error_code FileSystem::readStart(StringRef Path, size_t Size,
                                      SourceText &Into) const {
  return readUpTo(Path, Size, Into, nullptr, nullptr);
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

  DIR *Stream = ::opendir(SmallString<256>(Path).c_str());
  if (!Stream)
    return isReplaced(Path) ? std::error_code() : lastError();
  errno = 0;
  for (; const dirent *Entry = ::readdir(Stream); errno = 0) {
    StringRef Name = Entry->d_name;
    if (Name == "." || Name == ".." ||
        (Touched && isReplaced(joinPath(Path, Name))))
      continue;
    Visit(Name, Entry->d_type == DT_UNKNOWN
                    ? kindOf(joinPath(Path, Name))
                    : kindOfMode(DTTOIF(Entry->d_type)));
  }
  std::error_code Error = lastError();
  ::closedir(Stream);
  return Error;
}

EntryKind FileSystem::kindOf(StringRef Path) const {
  if (isReplaced(Path))
    return Replaced.find(Path)->second.Kind;
  struct stat Status;
  if (Path.contains('\0') ||
      ::lstat(SmallString<256>(Path).c_str(), &Status) != 0)
    return EntryKind::Missing;
  return kindOfMode(Status.st_mode);
}

std::string FileSystem::readLink(StringRef Path) const {
  if (isReplaced(Path))
    return Replaced.find(Path)->second.Load().value_or("");
  char Target[PATH_MAX];
  ssize_t Size =
      ::readlink(SmallString<256>(Path).c_str(), Target, sizeof(Target));
  return std::string(Target, std::max<ssize_t>(Size, 0));
}

std::string describeError(std::error_code Error) {
  if (Error == std::errc::invalid_seek)
    return "not a regular file";
  if (Error == std::errc::value_too_large)
    return "larger than the limit of " + formatBytes(limits::FileBytes);
  std::string Message = Error.message();
  if (!Message.empty())
    Message[0] = llvm::toLower(Message[0]);
  return Message;
}

} // namespace inclint
