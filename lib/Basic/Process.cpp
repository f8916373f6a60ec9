// LLVM's helpers pass data through temporary files and time out with a signal
// that the whole process shares, so this uses pipes and poll.

#include "Basic/Process.h"
#include "Basic/Paths.h"
#include "llvm/Support/FileSystem.h"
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

std::vector<char *> environmentWith(ArrayRef<std::string> Changes) {
  std::vector<char *> Result;
  for (char **Entry = environ; *Entry; ++Entry)
    if (llvm::none_of(Changes, [&](StringRef Change) {
          return Change.split('=').first == StringRef(*Entry).split('=').first;
        }))
      Result.push_back(*Entry);
  for (const std::string &Change : Changes)
    if (StringRef(Change).contains('='))
      Result.push_back(const_cast<char *>(Change.c_str()));
  Result.push_back(nullptr);
  return Result;
}

/// Starts the program, and sets \p Ends to our ends of its three streams.
pid_t start(ArrayRef<std::string> Arguments, ArrayRef<StringRef> Environment,
            pollfd (&Ends)[3]) {
  // A child started between pipe() and fcntl() would hold the pipe open.
  static std::mutex Starting;
  std::lock_guard<std::mutex> Lock(Starting);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  int Theirs[3];
  bool Ready = true;
  for (int Stream = 0; Stream < 3; ++Stream) {
    int Pipe[2] = {-1, -1};
    Ready &= ::pipe(Pipe) == 0;
    for (int End : Pipe)
      ::fcntl(End, F_SETFD, FD_CLOEXEC);
    Theirs[Stream] = Pipe[Stream != 0];
    Ends[Stream] = {Pipe[Stream == 0],
                    static_cast<short>(Stream ? POLLIN : POLLOUT), 0};
    ::fcntl(Ends[Stream].fd, F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_adddup2(&Actions, Theirs[Stream], Stream);
  }
  std::vector<char *> Argv;
  for (const std::string &Argument : Arguments)
    Argv.push_back(const_cast<char *>(Argument.c_str()));
  Argv.push_back(nullptr);
  std::vector<std::string> Changes(Environment.begin(), Environment.end());
  pid_t Child = -1;
  if (!Ready || posix_spawn(&Child, Argv[0], &Actions, nullptr, Argv.data(),
                            environmentWith(Changes).data()) != 0)
    Child = -1;
  posix_spawn_file_actions_destroy(&Actions);
  for (int End : Theirs)
    ::close(End);
  return Child;
}

} // namespace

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
  std::signal(SIGPIPE, SIG_IGN);
  ProcessResult Result;
  pollfd Ends[3];
  pid_t Child = start(Arguments, Options.Environment, Ends);
  StringRef Input = Options.Input;
  while (Child > 0 && (Ends[1].fd >= 0 || Ends[2].fd >= 0)) {
    int Ready =
        ::poll(Ends, 3,
               Options.Seconds ? static_cast<int>(Options.Seconds) * 1000 : -1);
    if (Ready == 0) {
      ::kill(Child, SIGKILL);
      break;
    }
    for (int Stream = 0; Stream < 3 && Ready > 0; ++Stream) {
      if (!Ends[Stream].revents)
        continue;
      char Buffer[65536];
      int End = Ends[Stream].fd;
      ssize_t Moved = Stream ? ::read(End, Buffer, sizeof(Buffer))
                             : ::write(End, Input.data(), Input.size());
      if (Moved > 0 && Stream)
        (Stream == 1 ? Result.Output : Result.Errors).append(Buffer, Moved);
      else if (Moved > 0)
        Input = Input.drop_front(Moved);
      else if (Moved == 0 || (errno != EINTR && errno != EAGAIN))
        ::close(std::exchange(Ends[Stream].fd, -1));
    }
  }
  for (const pollfd &End : Ends)
    if (End.fd >= 0)
      ::close(End.fd);
  int Status = 0;
  if (Child < 0)
    Result.Errors = "cannot start " + Arguments[0];
  else if (::waitpid(Child, &Status, 0) == Child && WIFEXITED(Status))
    Result.Status = WEXITSTATUS(Status);
  return Result;
}

ProcessResult runGit(StringRef Directory, ArrayRef<std::string> Arguments,
                     StringRef Input, bool InSubmodule) {
  std::vector<std::string> Command = {findOnPath("git"), "-C", Directory.str()};
  if (Command[0].empty())
    return {-1, "", "git is not on PATH"};
  llvm::append_range(Command, Arguments);
  // A hook's variables describe the outer repository, and GIT_DIR alone would
  // make the current directory the work tree.
  SmallVector<StringRef, 6> Environment = {"GIT_OPTIONAL_LOCKS=0", "LC_ALL=C"};
  if (InSubmodule)
    Environment.append(
        {"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR"});
  return runProcess(Command, {Input, Environment});
}

} // namespace inclint
