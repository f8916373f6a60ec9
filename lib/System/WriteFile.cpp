#include "System/WriteFile.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#ifdef __APPLE__
#include <copyfile.h>
#elif defined(__linux__)
#include <sys/xattr.h>
#endif

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

std::error_code errorOfCall(ssize_t Status) {
  return Status < 0 ? std::error_code(errno, std::generic_category())
                    : std::error_code();
}

std::string temporaryBeside(StringRef Path) {
  SmallString<32> Name;
  fs::createUniquePath(".inclint-%%%%%%%%%%%%%%%%.tmp", Name,
                       /*MakeAbsolute=*/false);
  return joinPath(parentPath(Path), Name);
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

/// Writes \p Bytes to the new file \p Name, which is to take the place of \p
/// Path.
std::error_code prepare(const std::string &Path, StringRef Bytes,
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

} // namespace

Transaction::Transaction() {
  sigset_t Held;
  sigemptyset(&Held);
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
    sigaddset(&Held, Signal);
  pthread_sigmask(SIG_BLOCK, &Held, &HeldBefore);
}

Transaction::~Transaction() {
  for (const Entry &File : Entries)
    for (const std::string *Temporary : {&File.New, &File.Old})
      if (!Temporary->empty())
        ::unlink(Temporary->c_str());
  pthread_sigmask(SIG_SETMASK, &HeldBefore, nullptr);
}

/// Returns whether all has gone well so far.
bool Transaction::check(StringRef Path, std::error_code Error) {
  if (Error && !Failed.Error)
    Failed = {Path.str(), Error};
  return !Failed.Error;
}

void Transaction::write(StringRef Path, StringRef Bytes) {
  SmallString<256> Real(Path);
  if (!check(Path,
             fs::exists(Path) ? fs::real_path(Path, Real) : std::error_code()))
    return;
  Entry &File =
      Entries.emplace_back(Entry{Real.str().str(), temporaryBeside(Real)});
  check(Path, prepare(File.Path, Bytes, File.New));
}

void Transaction::relink(StringRef Path, StringRef Target) {
  Entry &Link = Entries.emplace_back(
      Entry{Path.str(), temporaryBeside(Path), temporaryBeside(Path)});
  check(Path, fs::create_link(Target, Link.New));
  check(Path, fs::create_link(FileSystem().readLink(Path), Link.Old));
}

/// Gives the old file a second name, or copies it on a disk that has none.
std::error_code Transaction::keepOld(Entry &File) {
  if (!File.Old.empty() || !fs::exists(File.Path))
    return {};
  File.Old = temporaryBeside(File.Path);
  if (!fs::create_hard_link(File.Path, File.Old))
    return {};
  SourceText Contents;
  std::error_code Error = FileSystem().read(File.Path, Contents);
  return Error ? Error : prepare(File.Path, Contents.raw(), File.Old);
}

bool Transaction::commit(function_ref<bool()> Finish) {
  for (Entry &File : Entries)
    if (!Failed.Error && (Finish || &File != &Entries.back()))
      check(File.Path, keepOld(File));
  size_t Done = 0;
  while (!Failed.Error && Done < Entries.size())
    if (Entry &File = Entries[Done];
        check(File.Path, fs::rename(File.New, File.Path))) {
      File.New.clear();
      ++Done;
    }
  if (!Failed.Error && (!Finish || Finish()))
    return true;
  for (Entry &File : MutableArrayRef<Entry>(Entries).take_front(Done))
    if (std::string Old = std::exchange(File.Old, "");
        Old.empty() ? fs::remove(File.Path) : fs::rename(Old, File.Path))
      Stranded.emplace_back(File.Path, Old);
  return false;
}

void Transaction::follow(StringRef From, StringRef To) {
  for (Entry &File : Entries)
    if (isUnder(File.Old, From))
      File.Old.replace(0, From.size(), To.str());
}

std::error_code writeFile(StringRef Path, StringRef Bytes) {
  if (fs::exists(Path) &&
      (!fs::is_regular_file(Path) || startsWith(Path, "/dev/std") ||
       startsWith(Path, "/dev/fd/"))) {
    int Descriptor =
        ::open(Path.str().c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    std::error_code Error =
        Descriptor < 0 ? errorOfCall(Descriptor) : writeAll(Descriptor, Bytes);
    ::close(Descriptor);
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
