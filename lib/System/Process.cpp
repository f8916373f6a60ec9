// LLVM starts the program, with its streams in temporary files. The wait is
// ours, since LLVM times out with an alarm that all threads share.

#include "System/Process.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <sys/wait.h>
#include <system_error>
#include <thread>

extern "C" char **environ; // NOLINT(readability-identifier-naming)

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

/// One of a program's standard streams.
class Stream {
public:
  Stream() = default;
  Stream(const Stream &) = delete;
  Stream &operator=(const Stream &) = delete;
  ~Stream() {
    if (File >= 0) [[maybe_unused]]
      std::error_code Ignored = fs::closeFile(File);
  }

  std::error_code create(StringRef Contents) {
    if (std::error_code Error =
            fs::createTemporaryFile("inclint", "", File, Path))
      return Error;
    Name.emplace(Path);
    llvm::raw_fd_ostream Out(File, /*shouldClose=*/false, /*unbuffered=*/true);
    Out << Contents;
    std::error_code Error = Out.error();
    Out.clear_error();
    return Error;
  }

  std::string contents() const {
    SmallString<0> Bytes;
    llvm::consumeError(fs::readNativeFileToEOF(File, Bytes));
    return Bytes.str().str();
  }

  SmallString<128> Path;
  /// Dropped once the program has the file open, so that a kill leaves nothing.
  std::optional<llvm::FileRemover> Name;

private:
  int File = -1;
};

std::vector<StringRef> environmentWith(ArrayRef<StringRef> Changes) {
  std::vector<StringRef> Result = environment();
  for (StringRef Change : Changes) {
    llvm::erase_if(Result, [&](StringRef Entry) {
      return Entry.split('=').first == Change.split('=').first;
    });
    if (Change.contains('='))
      Result.push_back(Change);
  }
  return Result;
}

/// The exit status of \p Child; negative if it was killed.
int waitFor(pid_t Child, unsigned Seconds) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point Deadline = Clock::now() + std::chrono::seconds(Seconds);
  int Status = 0;
  for (pid_t Ended;
       (Ended = ::waitpid(Child, &Status, Seconds ? WNOHANG : 0)) != Child;) {
    if (Ended < 0 && errno != EINTR)
      return -1;
    if (Seconds && Clock::now() >= Deadline)
      ::kill(Child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::microseconds(250));
  }
  return WIFEXITED(Status) ? WEXITSTATUS(Status) : -1;
}

} // namespace

std::vector<StringRef> environment() {
  std::vector<StringRef> Entries;
  for (char **Entry = environ; *Entry; ++Entry)
    Entries.emplace_back(*Entry);
  return Entries;
}

std::string findOnPath(StringRef Name) {
  const char *Variable = std::getenv("PATH");
  for (StringRef Rest = Variable ? Variable : ""; !Rest.empty();
       Rest = Rest.split(':').second) {
    std::string Path = joinPath(Rest.split(':').first, Name);
    if (isAbsolute(Path) && llvm::sys::fs::can_execute(Path))
      return Path;
  }
  return "";
}

ProcessResult runProcess(ArrayRef<std::string> Arguments,
                         const ProcessOptions &Options) {
  Stream In, Out, Err;
  for (Stream *Each : {&In, &Out, &Err})
    if (std::error_code Error = Each->create(Each == &In ? Options.Input : ""))
      return {-1, "", "cannot write a temporary file: " + describeError(Error)};
  std::vector<StringRef> Words(Arguments.begin(), Arguments.end()),
      Environment = environmentWith(Options.Environment);
  llvm::sys::ProcessInfo Child = llvm::sys::ExecuteNoWait(
      Words[0], Words, ArrayRef<StringRef>(Environment),
      {In.Path.str(), Out.Path.str(), Err.Path.str()});
  for (Stream *Each : {&In, &Out, &Err})
    Each->Name.reset();
  if (Child.Pid == llvm::sys::ProcessInfo::InvalidPid)
    return {-1, "", "cannot start " + Arguments[0]};
  int Status = waitFor(Child.Pid, Options.Seconds);
  return {Status, Out.contents(), Err.contents()};
}

} // namespace inclint
