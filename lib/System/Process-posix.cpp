// LLVM can connect a program's streams only to named files, and a lint must be
// able to ask git where no file can be written. LLVM also times out with an
// alarm that all threads share. So this uses pipes.

#include "Basic/LLVM.h"
#include "System/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern "C" char **environ; // NOLINT(readability-identifier-naming)

namespace inclint {
namespace {

void closeEnd(int &End) {
  if (End >= 0)
    ::close(std::exchange(End, -1));
}

/// One of a program's standard streams.
struct Pipe {
  Pipe() = default;
  Pipe(const Pipe &) = delete;
  Pipe &operator=(const Pipe &) = delete;
  ~Pipe() {
    closeEnd(Ours);
    closeEnd(Theirs);
  }

  bool open(bool WeWrite) {
    int Ends[2];
    if (::pipe(Ends))
      return false;
    Ours = Ends[WeWrite];
    Theirs = Ends[!WeWrite];
    for (int End : Ends)
      ::fcntl(End, F_SETFD, FD_CLOEXEC);
    return ::fcntl(Ours, F_SETFL, O_NONBLOCK) == 0;
  }

  /// Writes what fits of \p Rest, and closes after the last of it.
  void feed(StringRef &Rest) {
    if (ssize_t Size =
            Rest.empty() ? 0 : ::write(Ours, Rest.data(), Rest.size());
        Size > 0)
      Rest = Rest.drop_front(Size);
    if (Rest.empty())
      closeEnd(Ours);
  }

  /// Appends what has come to \p Text. Returns whether anything had.
  bool drain(std::string &Text) {
    char Block[1 << 16];
    ssize_t Size = Ours < 0 ? 0 : ::read(Ours, Block, sizeof(Block));
    if (Size == 0)
      closeEnd(Ours);
    Text.append(Block, std::max<ssize_t>(Size, 0));
    return Size > 0;
  }

  int Ours = -1, Theirs = -1;
};

std::vector<char *> pointersTo(std::vector<std::string> &Words) {
  std::vector<char *> Pointers;
  Pointers.reserve(Words.size() + 1);
  for (std::string &Word : Words)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  return Pointers;
}

/// Starts a program on the three streams. Returns 0 if it cannot.
pid_t start(std::vector<std::string> Words,
            std::vector<std::string> Environment, Pipe &In, Pipe &Out,
            Pipe &Err) {
  // A program started by another thread must not inherit a new pipe.
  static std::mutex Starting;
  std::lock_guard<std::mutex> Lock(Starting);
  if (!In.open(/*WeWrite=*/true) || !Out.open(false) || !Err.open(false))
    return 0;
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, In.Theirs, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Out.Theirs, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Err.Theirs, STDERR_FILENO);
  pid_t Id = 0;
  int Failure =
      posix_spawn(&Id, Words[0].c_str(), &Actions, nullptr,
                  pointersTo(Words).data(), pointersTo(Environment).data());
  posix_spawn_file_actions_destroy(&Actions);
  // In.Theirs stays open, so that a write to it never raises SIGPIPE.
  closeEnd(Out.Theirs);
  closeEnd(Err.Theirs);
  return Failure ? 0 : Id;
}

} // namespace

std::vector<StringRef> environment() {
  std::vector<StringRef> Entries;
  for (char **Entry = environ; *Entry; ++Entry)
    Entries.emplace_back(*Entry);
  return Entries;
}

bool isSameVariable(StringRef A, StringRef B) { return A == B; }

std::string programAt(StringRef Path) {
  return llvm::sys::fs::can_execute(Path) ? Path.str() : "";
}

std::vector<std::string> splitSearchPath(StringRef Variable) {
  SmallVector<StringRef, 16> Directories;
  Variable.split(Directories, ':');
  return {Directories.begin(), Directories.end()};
}

// Ends when the program has, even if one that it started holds its streams.
ProcessResult runProcess(ArrayRef<std::string> Arguments,
                         const ProcessOptions &Options) {
  Pipe In, Out, Err;
  pid_t Id =
      start(Arguments, environmentWith(Options.Environment), In, Out, Err);
  if (!Id)
    return {-1, "", "cannot start " + Arguments[0]};
  auto [Input, Environment, Seconds] = Options;
  using Clock = std::chrono::steady_clock;
  Clock::time_point Deadline = Clock::now() + std::chrono::seconds(Seconds);
  ProcessResult Result;
  for (bool Ended = false;;) {
    In.feed(Input);
    bool GotOutput = Out.drain(Result.Output),
         GotErrors = Err.drain(Result.Errors),
         IsLate = Seconds && Clock::now() >= Deadline;
    if (Ended && (IsLate || (!GotOutput && !GotErrors)))
      return Result;
    if (Ended)
      continue;
    if (IsLate)
      ::kill(Id, SIGKILL);
    bool IsSilent = In.Ours < 0 && Out.Ours < 0 && Err.Ours < 0;
    int Status = 0;
    pid_t Waited = ::waitpid(Id, &Status, IsSilent && !Seconds ? 0 : WNOHANG);
    Ended = Waited == Id || (Waited < 0 && errno != EINTR);
    if (Waited == Id && WIFEXITED(Status))
      Result.Status = WEXITSTATUS(Status);
    pollfd Streams[] = {
        {In.Ours, POLLOUT}, {Out.Ours, POLLIN}, {Err.Ours, POLLIN}};
    if (!Ended)
      ::poll(Streams, std::size(Streams), /*milliseconds*/ IsSilent ? 1 : 50);
  }
}

bool isRunning(int64_t Process) {
  auto Id = static_cast<pid_t>(Process);
  if (Id <= 0 || Id != Process || (::kill(Id, 0) != 0 && errno != EPERM))
    return false;
  // It keeps its id until its parent waits for it. Only Linux has this file.
  auto Status =
      llvm::MemoryBuffer::getFileAsStream("/proc/" + Twine(Id) + "/status");
  return !Status || !(*Status)->getBuffer().contains("\nState:\tZ") ||
         // Only its first thread has ended.
         !(*Status)->getBuffer().contains("\nThreads:\t1\n");
}

} // namespace inclint
