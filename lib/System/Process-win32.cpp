// The pipes are named ones, since only those can be waited for together.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/Process.h"
#include "System/Win32.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <atomic>
#include <cwchar>

namespace inclint {
namespace {

/// One of a program's standard streams.
class Pipe {
public:
  ~Pipe() { close(); }

  bool open(bool WeWrite) {
    static std::atomic<unsigned> Made;
    std::wstring Name = L"\\\\.\\pipe\\inclint-" +
                        std::to_wstring(::GetCurrentProcessId()) + L"-" +
                        std::to_wstring(::GetTickCount64()) + L"-" +
                        std::to_wstring(++Made);
    Ours.reset(::CreateNamedPipeW(
        Name.c_str(),
        (WeWrite ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
            FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, BlockSize, BlockSize, 0, nullptr));
    SECURITY_ATTRIBUTES Inherited{sizeof(Inherited), nullptr, TRUE};
    Theirs.reset(::CreateFileW(Name.c_str(),
                               WeWrite ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                       : GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                               0, &Inherited, OPEN_EXISTING, 0, nullptr));
    Ready.reset(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    Request.hEvent = Ready;
    return Ours && Theirs && Ready;
  }

  /// Writes what fits of \p Rest, and closes after the last of it.
  void feed(StringRef &Rest) {
    while (!Rest.empty() && transfer([&] {
      return ::WriteFile(Ours, Rest.data(), std::min(Rest.size(), BlockSize),
                         nullptr, &Request);
    }))
      Rest = Rest.drop_front(Size);
    if (Rest.empty())
      close();
  }

  /// Appends what has come to \p Text. Returns whether anything had.
  bool drain(std::string &Text) {
    bool Got = transfer(
        [&] { return ::ReadFile(Ours, Block, BlockSize, nullptr, &Request); });
    Text.append(Block, Got ? Size : 0);
    return Got;
  }

  win32::Handle Ours, Theirs;
  /// Is set when a transfer has ended.
  win32::Handle Ready;

private:
  /// Calls \p Start unless a transfer is under way. Returns whether it is over.
  bool transfer(function_ref<BOOL()> Start) {
    if (!Ours)
      return false;
    IsPending = IsPending || Start() || ::GetLastError() == ERROR_IO_PENDING;
    if (IsPending && ::GetOverlappedResult(Ours, &Request, &Size, FALSE))
      return std::exchange(IsPending, false);
    if (!IsPending || ::GetLastError() != ERROR_IO_INCOMPLETE)
      close();
    return false;
  }

  void close() {
    if (std::exchange(IsPending, false) && ::CancelIo(Ours))
      ::GetOverlappedResult(Ours, &Request, &Size, /*Wait=*/TRUE);
    Ours.reset();
  }

  static constexpr size_t BlockSize = 1 << 16;
  OVERLAPPED Request{};
  bool IsPending = false;
  DWORD Size = 0;
  char Block[BlockSize];
};

std::wstring environmentBlock(ArrayRef<StringRef> Changes) {
  std::vector<std::string> Entries = environmentWith(Changes);
  llvm::sort(Entries, [](StringRef A, StringRef B) {
    return A.split('=').first.upper() < B.split('=').first.upper();
  });
  return win32::widen(llvm::join(Entries, StringRef("\0", 1)) + '\0');
}

/// Starts a program on the three streams. Returns null if it cannot.
HANDLE start(ArrayRef<std::string> Arguments, std::wstring Environment,
             Pipe &In, Pipe &Out, Pipe &Err) {
  std::string Program = programAt(Arguments[0]);
  std::replace(Program.begin(), Program.end(), '/', '\\');
  std::vector<StringRef> Words(Arguments.begin(), Arguments.end());
  Words[0] = Program;
  llvm::ErrorOr<std::wstring> Line =
      llvm::sys::flattenWindowsCommandLine(Words);
  if (Program.empty() || !Line || !In.open(/*WeWrite=*/true) ||
      !Out.open(false) || !Err.open(false))
    return nullptr;

  // It inherits no other handle, such as a pipe that another thread has made.
  HANDLE Streams[] = {In.Theirs, Out.Theirs, Err.Theirs};
  SIZE_T Size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &Size);
  std::vector<char> List(Size);
  STARTUPINFOEXW Setup{};
  Setup.lpAttributeList =
      reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(List.data());
  if (!::InitializeProcThreadAttributeList(Setup.lpAttributeList, 1, 0, &Size))
    return nullptr;
  ::UpdateProcThreadAttribute(Setup.lpAttributeList, 0,
                              PROC_THREAD_ATTRIBUTE_HANDLE_LIST, Streams,
                              sizeof(Streams), nullptr, nullptr);
  Setup.StartupInfo.cb = sizeof(Setup);
  Setup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  Setup.StartupInfo.hStdInput = In.Theirs;
  Setup.StartupInfo.hStdOutput = Out.Theirs;
  Setup.StartupInfo.hStdError = Err.Theirs;
  // Under an editor there is no console to share, and a new one would show.
  DWORD Flags = CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT |
                (::GetConsoleCP() ? 0 : CREATE_NO_WINDOW);
  PROCESS_INFORMATION Started{};
  if (::CreateProcessW(win32::widen(Program).c_str(), Line->data(), nullptr,
                       nullptr, TRUE, Flags, Environment.data(), nullptr,
                       &Setup.StartupInfo, &Started))
    ::CloseHandle(Started.hThread);
  ::DeleteProcThreadAttributeList(Setup.lpAttributeList);
  for (Pipe *Each : {&In, &Out, &Err})
    Each->Theirs.reset();
  return Started.hProcess;
}

} // namespace

std::vector<StringRef> environment() {
  static const std::vector<std::string> Entries = [] {
    std::vector<std::string> All;
    wchar_t *Block = ::GetEnvironmentStringsW();
    for (wchar_t *Entry = Block; Entry && *Entry;
         Entry += std::wcslen(Entry) + 1)
      All.push_back(win32::narrow(Entry));
    ::FreeEnvironmentStringsW(Block);
    return All;
  }();
  return {Entries.begin(), Entries.end()};
}

bool isSameVariable(StringRef A, StringRef B) {
  return A.equals_insensitive(B);
}

// Never a batch file: cmd.exe would read its arguments as commands.
std::string programAt(StringRef Path) {
  std::string Program =
      Path.str() + (Path.take_back(4).equals_insensitive(".exe") ? "" : ".exe");
  return llvm::sys::fs::is_regular_file(Program) ? Program : "";
}

std::vector<std::string> splitSearchPath(StringRef Variable) {
  std::vector<std::string> Directories;
  for (StringRef Directory : llvm::split(Variable, ';'))
    Directories.push_back(fromNative(Directory.trim('"')));
  return Directories;
}

// Ends when the program has, even if one that it started holds its streams.
ProcessResult runProcess(ArrayRef<std::string> Arguments,
                         const ProcessOptions &Options) {
  Pipe In, Out, Err;
  win32::Handle Process(
      start(Arguments, environmentBlock(Options.Environment), In, Out, Err));
  if (!Process)
    return {-1, "", "cannot start " + Arguments[0]};
  StringRef Input = Options.Input;
  ULONGLONG Deadline = ::GetTickCount64() + 1000ULL * Options.Seconds;
  ProcessResult Result;
  while (!Options.Seconds || ::GetTickCount64() < Deadline) {
    bool Ended = ::WaitForSingleObject(Process, 0) != WAIT_TIMEOUT;
    In.feed(Input);
    bool GotOutput = Out.drain(Result.Output),
         GotErrors = Err.drain(Result.Errors);
    if (GotOutput || GotErrors)
      continue;
    if (DWORD Status = 0; Ended) {
      // The status of a crash is negative.
      if (::GetExitCodeProcess(Process, &Status))
        Result.Status = static_cast<int>(Status);
      return Result;
    }
    SmallVector<HANDLE, 4> Awaited{HANDLE(Process)};
    for (Pipe *Each : {&In, &Out, &Err})
      if (Each->Ours)
        Awaited.push_back(Each->Ready);
    ::WaitForMultipleObjects(Awaited.size(), Awaited.data(), FALSE,
                             /*milliseconds*/ 1000);
  }
  ::TerminateProcess(Process, 1);
  return Result;
}

bool isRunning(int64_t Process) {
  auto Id = static_cast<DWORD>(Process);
  if (Id == 0 || Id != Process)
    return false;
  win32::Handle Found(::OpenProcess(SYNCHRONIZE, FALSE, Id));
  return Found ? ::WaitForSingleObject(Found, 0) == WAIT_TIMEOUT
               : ::GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace inclint
