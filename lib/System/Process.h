#ifndef INCLINT_SYSTEM_PROCESS_H
#define INCLINT_SYSTEM_PROCESS_H

#include "Basic/LLVM.h"

namespace inclint {

struct ProcessResult {
  /// Negative if the program could not be started, or was killed.
  int Status = -1;
  std::string Output, Errors;

  /// The first line that the program wrote to standard error.
  StringRef complaint() const {
    return StringRef(Errors).trim().split('\n').first;
  }
};

/// Each `NAME=VALUE` of this process.
std::vector<StringRef> environment();

/// Empty if it is not set.
std::string environmentVariable(StringRef Name);

/// Empty if the environment names none. LLVM would then ask the system, which a
/// static program cannot.
std::string homeDirectory();

/// The environment after \p Changes, which are as in ProcessOptions.
std::vector<std::string> environmentWith(ArrayRef<StringRef> Changes);

bool isSameVariable(StringRef A, StringRef B);

/// The directories in the value of a variable such as PATH.
std::vector<std::string> splitSearchPath(StringRef Variable);

/// The file that runs for \p Path, as `gcc.exe` does for `gcc`; empty if none.
std::string programAt(StringRef Path);

/// The program \p Name in an absolute directory of PATH; empty if there is
/// none.
std::string findOnPath(StringRef Name);

/// Whether some process has the id \p Process.
bool isRunning(int64_t Process);

struct ProcessOptions {
  StringRef Input;
  /// `NAME=VALUE` sets a variable, and a bare `NAME` removes it.
  ArrayRef<StringRef> Environment;
  /// The longest that the whole run may take; 0 waits for ever.
  unsigned Seconds = 0;
};

/// Runs \p Arguments, the first being a path, without a shell.
ProcessResult runProcess(ArrayRef<std::string> Arguments,
                         const ProcessOptions &Options = {});

} // namespace inclint

#endif // INCLINT_SYSTEM_PROCESS_H
