#include "System/WriteFile.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

std::error_code writeAll(int Descriptor, StringRef Bytes) {
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/false,
                           /*unbuffered=*/true);
  Out << Bytes;
  std::error_code Error = Out.error();
  Out.clear_error();
  return Error;
}

/// Holds back the signals that ask a program to stop, so that none can leave a
/// temporary file behind.
class Uninterrupted {
public:
  Uninterrupted() {
    sigset_t Held;
    sigemptyset(&Held);
    for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
      sigaddset(&Held, Signal);
    pthread_sigmask(SIG_BLOCK, &Held, &Before);
  }
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before;
};

} // namespace

std::error_code writeFile(StringRef Path, StringRef Bytes) {
  auto Check = [](int Status) {
    return Status < 0 ? std::error_code(errno, std::generic_category())
                      : std::error_code();
  };
  SmallString<256> Real(Path), Temporary;
  struct stat Old;
  bool Exists = ::stat(Real.c_str(), &Old) == 0;
  if (Exists && (!S_ISREG(Old.st_mode) || startsWith(Path, "/dev/std") ||
                 startsWith(Path, "/dev/fd/"))) {
    int Descriptor = ::open(Real.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    std::error_code Error =
        Descriptor < 0 ? Check(Descriptor) : writeAll(Descriptor, Bytes);
    ::close(Descriptor);
    return Error;
  }
  if (std::error_code Error =
          Exists ? fs::real_path(Path, Real) : std::error_code())
    return Error;

  Uninterrupted Scope;
  int Descriptor = -1;
  for (unsigned Attempt = 0; Descriptor < 0; ++Attempt) {
    Temporary = joinPath(parentPath(Real), (".inclint-" + Twine(::getpid()) +
                                            "-" + Twine(Attempt) + ".tmp")
                                               .str());
    Descriptor =
        ::open(Temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
               Exists ? 0600 : 0666);
    if (Descriptor < 0 && errno != EEXIST)
      return Check(Descriptor);
  }
  std::error_code Error = writeAll(Descriptor, Bytes);
  if (Exists && !Error) {
    // Only root may give a file away; for anyone else the owner is theirs
    // anyway.
    [[maybe_unused]] int Ignored = ::fchown(Descriptor, Old.st_uid, Old.st_gid);
    Error = Check(::fchmod(Descriptor, Old.st_mode & 07777));
  }
  Error = Error ? Error : Check(::fsync(Descriptor));
  ::close(Descriptor);
  Error = Error ? Error : fs::rename(Temporary, Real);
  if (Error)
    ::unlink(Temporary.c_str());
  return Error;
}

bool isReadOnly(StringRef Path) {
  fs::file_status Status;
  return !fs::status(Path, Status) &&
         (!(Status.permissions() & fs::all_write) || !fs::can_write(Path));
}

} // namespace inclint
