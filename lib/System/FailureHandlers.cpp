#include "System/FailureHandlers.h"
#include "Basic/LLVM.h"
#include "llvm/Support/ErrorHandling.h"
#include <new>

namespace inclint {

[[noreturn]] static void die(StringRef Reason) {
  exitAtOnce({"inclint: error: ", Reason, "; nothing was checked in full\n"});
}

void reportCrash() { die("crashed, which is a bug in inclint"); }

void installFailureHandlers() {
  catchCrashes();
  std::set_new_handler([] { die("out of memory"); });
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { die("out of memory"); });
  llvm::install_fatal_error_handler(
      [](void *, const char *Reason, bool) { die(Reason); });
}

} // namespace inclint
