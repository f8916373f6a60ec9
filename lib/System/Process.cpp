// A program's streams are temporary files that have no names. LLVM would have
// the program open them by name, which under an emulator happens at some later
// time, and it times out with an alarm that all threads share.

#include "System/Process.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <thread>
#include <unistd.h>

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
    SmallString<128> Path;
    if (std::error_code Error =
            fs::createTemporaryFile("inclint", "", File, Path))
      return Error;
    ::unlink(Path.c_str());
    llvm::raw_fd_ostream Out(File, /*shouldClose=*/false, /*unbuffered=*/true);
    Out << Contents;
    std::error_code Error = Out.error();
    Out.clear_error();
    ::lseek(File, 0, SEEK_SET);
    return Error;
  }

  std::string contents() const {
    SmallString<0> Bytes;
    ::lseek(File, 0, SEEK_SET);
    llvm::consumeError(fs::readNativeFileToEOF(File, Bytes));
    return Bytes.str().str();
  }

  int File = -1;
};

std::vector<std::string> environmentWith(ArrayRef<StringRef> Changes) {
  std::vector<StringRef> Result = environment();
  for (StringRef Change : Changes) {
    llvm::erase_if(Result, [&](StringRef Entry) {
      return Entry.split('=').first == Change.split('=').first;
    });
    if (Change.contains('='))
      Result.push_back(Change);
  }
  return {Result.begin(), Result.end()};
}

std::vector<char *> pointersTo(std::vector<std::string> &Words) {
  std::vector<char *> Pointers;
  Pointers.reserve(Words.size() + 1);
  for (std::string &Word : Words)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  return Pointers;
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
  std::vector<std::string> Words = Arguments,
                           Environment = environmentWith(Options.Environment);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, In.File, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Out.File, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Err.File, STDERR_FILENO);
  pid_t Child = 0;
  int Failure =
      posix_spawn(&Child, Words[0].c_str(), &Actions, nullptr,
                  pointersTo(Words).data(), pointersTo(Environment).data());
  posix_spawn_file_actions_destroy(&Actions);
  if (Failure)
    return {-1, "", "cannot start " + Arguments[0]};
  int Status = waitFor(Child, Options.Seconds);
  return {Status, Out.contents(), Err.contents()};
}

} // namespace inclint
