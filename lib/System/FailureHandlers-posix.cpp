#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "System/FailureHandlers.h"
#include <csignal>
#include <unistd.h>

namespace inclint {

constexpr size_t SpareStackSize = 1 << 16;

void exitAtOnce(std::initializer_list<StringRef> Message) {
  for (StringRef Part : Message)
    if (::write(STDERR_FILENO, Part.data(), Part.size()) < 0)
      break;
  ::_exit(Failed);
}

/// Returns the stack that handlers had before.
static stack_t handleSignalsOn(MutableArrayRef<char> Spare) {
  stack_t Stack{}, Before{};
  Stack.ss_sp = Spare.data();
  Stack.ss_size = Spare.size();
  ::sigaltstack(&Stack, &Before);
  return Before;
}

void catchCrashes() {
  static char Spare[SpareStackSize];
  handleSignalsOn(Spare);
  struct sigaction Action {};
  Action.sa_handler = [](int) { reportCrash(); };
  Action.sa_flags = SA_ONSTACK;
  for (int Signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
    ::sigaction(Signal, &Action, nullptr);
  // With these ignored, the write fails and its caller says so.
  for (int Signal : {SIGPIPE, SIGXFSZ})
    std::signal(Signal, SIG_IGN);
}

void withSpareStack(function_ref<void()> Work) {
  char Spare[SpareStackSize];
  stack_t Before = handleSignalsOn(Spare);
  Work();
  ::sigaltstack(&Before, nullptr);
}

} // namespace inclint
