#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "System/FailureHandlers.h"
#include "System/Win32.h"
#include <csignal>
#include <cstdlib>

namespace inclint {

void exitAtOnce(std::initializer_list<StringRef> Message) {
  DWORD Written = 0;
  for (StringRef Part : Message)
    ::WriteFile(::GetStdHandle(STD_ERROR_HANDLE), Part.data(), Part.size(),
                &Written, nullptr);
  ::TerminateProcess(::GetCurrentProcess(), Failed);
  std::_Exit(Failed);
}

static void reserveStack() {
  ULONG Spare = 1 << 16;
  ::SetThreadStackGuarantee(&Spare);
}

void catchCrashes() {
  reserveStack();
  // No dialog may wait for an answer, as one would for an empty drive.
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
  ::SetUnhandledExceptionFilter(
      [](EXCEPTION_POINTERS *) -> LONG { reportCrash(); });
  std::signal(SIGABRT, [](int) { reportCrash(); });
}

void withSpareStack(function_ref<void()> Work) {
  reserveStack();
  Work();
}

} // namespace inclint
