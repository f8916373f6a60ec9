// Files are opened and closed without LLVM, which cannot open without blocking
// on a pipe. Asking first what a path is, and the two system calls that LLVM
// adds to a close, took 9% of the CPU time of a lint of Linux.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/Charset.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#ifdef __APPLE__
#include <copyfile.h>
#elif defined(__linux__)
#include <sys/xattr.h>
#endif

namespace inclint::disk {
namespace {

namespace fs = llvm::sys::fs;

std::error_code errorOfCall(ssize_t Status) {
  return Status < 0 ? std::error_code(errno, std::generic_category())
                    : std::error_code();
}

EntryKind kindOfType(fs::file_type Type) {
  switch (Type) {
  case fs::file_type::regular_file:
    return EntryKind::File;
  case fs::file_type::directory_file:
    return EntryKind::Directory;
  case fs::file_type::symlink_file:
    return EntryKind::Link;
  default:
    return EntryKind::Special;
  }
}

/// The name of the entry at \p Path, with its accents composed if the disk
/// finds it so too, as those of macOS do. Git records that form there, and
/// people type it, whatever the directory holds.
StringRef listedName(const std::string &Path, std::string &Composed) {
  StringRef Name = baseName(Path);
  if (llvm::isASCII(Name) || (Composed = composeAccents(Name)) == Name)
    return Name;
  struct stat Own, Other;
  bool IsSame =
      ::lstat(Path.c_str(), &Own) == 0 &&
      ::lstat(joinPath(parentPath(Path), Composed).c_str(), &Other) == 0 &&
      Own.st_ino == Other.st_ino && (S_ISDIR(Own.st_mode) || Own.st_nlink == 1);
  return IsSame ? StringRef(Composed) : Name;
}

std::error_code writeAll(int Descriptor, StringRef Bytes) {
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/false,
                           /*unbuffered=*/true);
  Out << Bytes;
  std::error_code Error = Out.error();
  Out.clear_error();
  return Error;
}

/// Gives the file \p To the extended attributes and the ACL of \p From.
std::error_code copyAttributes([[maybe_unused]] const std::string &From,
                               [[maybe_unused]] int To) {
#ifdef __APPLE__
  int Source = ::open(From.c_str(), O_RDONLY | O_CLOEXEC);
  std::error_code Error =
      errorOfCall(Source < 0 ? Source
                             : ::fcopyfile(Source, To, nullptr,
                                           COPYFILE_ACL | COPYFILE_XATTR));
  ::close(Source);
  return Error;
#elif defined(__linux__)
  // A new file inherits an ACL from its directory.
  ::fremovexattr(To, "system.posix_acl_access");
  constexpr size_t KernelLimit = 1 << 16;
  std::string Names(KernelLimit, 0), Value(KernelLimit, 0);
  Names.resize(std::max<ssize_t>(
      0, ::listxattr(From.c_str(), Names.data(), Names.size())));
  for (StringRef Name : llvm::split(Names, '\0')) {
    if (Name.empty())
      continue;
    ssize_t Size =
        ::getxattr(From.c_str(), Name.data(), Value.data(), Value.size());
    std::error_code Error = errorOfCall(
        Size < 0 ? Size : ::fsetxattr(To, Name.data(), Value.data(), Size, 0));
    // The system labels a new file itself, and may let no user do so.
    if (Error && !startsWith(Name, "security."))
      return Error;
  }
  return {};
#else
  return {};
#endif
}

std::error_code copyMetadata(const std::string &From, const struct stat &Old,
                             int To) {
  // Only root may give a file away, but others may keep its group.
  [[maybe_unused]] bool IsOwned = ::fchown(To, Old.st_uid, Old.st_gid) == 0 ||
                                  ::fchown(To, -1, Old.st_gid) == 0;
  std::error_code Error = copyAttributes(From, To);
  return Error ? Error : errorOfCall(::fchmod(To, Old.st_mode & 07777));
}

} // namespace

std::error_code withFile(StringRef Path,
                         function_ref<std::error_code(fs::file_t)> Read) {
  int File = ::open(SmallString<256>(Path).c_str(),
                    O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (File < 0)
    return errorOfCall(File);
  std::error_code Error = Read(File);
  ::close(File);
  return Error;
}

std::error_code list(StringRef Path,
                     function_ref<bool(StringRef, EntryKind)> Visit) {
  std::error_code Error;
  fs::directory_iterator Entry(Path, Error, /*follow_symlinks=*/false), End;
  std::string Composed;
  while (!Error && Entry != End &&
         Visit(listedName(Entry->path(), Composed), kindOfType(Entry->type())))
    Entry.increment(Error);
  return Error;
}

EntryKind kindOf(StringRef Path) {
  fs::file_status Status;
  return fs::status(Path, Status, /*follow=*/false) ? EntryKind::Missing
                                                    : kindOfType(Status.type());
}

std::string readLink(StringRef Path) {
  std::error_code Ignored;
  return std::filesystem::read_symlink(Path.str(), Ignored).string();
}

std::error_code makeLink(StringRef Target, StringRef Path) {
  return fs::create_link(Target, Path);
}

bool hasLinks() { return true; }

std::error_code addName(StringRef Path, StringRef Name) {
  return fs::create_hard_link(Path, Name);
}

std::error_code resolve(StringRef Path, std::string &Real) {
  SmallString<256> Found;
  std::error_code Error = fs::real_path(Path, Found);
  if (!Error)
    Real = DiskSpelling().of(Found);
  return Error;
}

std::error_code rename(StringRef From, StringRef To) {
  return fs::rename(From, To);
}

std::error_code writeSuccessor(const std::string &Path, StringRef Bytes,
                               const std::string &Name) {
  struct stat Old;
  bool Exists = ::stat(Path.c_str(), &Old) == 0;
  int Descriptor = ::open(Name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          Exists ? 0600 : 0666);
  if (Descriptor < 0)
    return errorOfCall(Descriptor);
  std::error_code Error = writeAll(Descriptor, Bytes);
  Error = Error || !Exists ? Error : copyMetadata(Path, Old, Descriptor);
  Error = Error ? Error : errorOfCall(::fsync(Descriptor));
  ::close(Descriptor);
  return Error;
}

bool isHeldOpen(StringRef) { return false; }

} // namespace inclint::disk
