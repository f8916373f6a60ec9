#include "System/FailureHandlers.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "llvm/Support/ErrorHandling.h"
#include <csignal>
#include <new>
#include <unistd.h>

namespace inclint {

/// Does only what is safe in a signal handler.
[[noreturn]] static void die(StringRef Reason) {
  for (StringRef Part : {StringRef("inclint: error: "), Reason,
                         StringRef("; nothing was checked in full\n")})
    if (::write(STDERR_FILENO, Part.data(), Part.size()) < 0)
      break;
  ::_exit(Failed);
}

void installFailureHandlers() {
  // On a stack of its own, the handler can run when the stack is what ran out.
  static char Spare[1 << 16];
  stack_t Stack{};
  Stack.ss_sp = Spare;
  Stack.ss_size = sizeof(Spare);
  ::sigaltstack(&Stack, nullptr);
  struct sigaction Action {};
  Action.sa_handler = [](int) { die("crashed, which is a bug in inclint"); };
  Action.sa_flags = SA_ONSTACK;
  for (int Signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
    ::sigaction(Signal, &Action, nullptr);
  // With these ignored, the write fails and its caller says so.
  for (int Signal : {SIGPIPE, SIGXFSZ})
    std::signal(Signal, SIG_IGN);
  std::set_new_handler([] { die("out of memory"); });
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { die("out of memory"); });
  llvm::install_fatal_error_handler(
      [](void *, const char *Reason, bool) { die(Reason); });
}

} // namespace inclint
