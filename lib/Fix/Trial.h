// One compilation of a unit, from the files of a mirror, for comparing.

#ifndef INCLINT_FIX_TRIAL_H
#define INCLINT_FIX_TRIAL_H

#include "Basic/LLVM.h"
#include "Fix/Assembly.h"
#include "Fix/Mirror.h"
#include "Preprocess/CompileCommand.h"

namespace inclint {

/// How a unit is compiled.
struct TrialCommand {
  const CompileCommand *Unit;
  /// From findTrustedCompiler.
  std::string Program;
  bool IsClang = false;
  /// Leave out the warnings, and so `-Werror`.
  bool Lenient = false;
};

struct Trial {
  /// The compiler's first error; empty if it compiled.
  std::string Failure;
  CodeDigest Code;
  /// The C functions that are called without a declaration.
  std::vector<std::string> Undeclared;
  /// The files that were read, as the compiler spelled them.
  std::vector<std::string> Read;
};

/// Writes nothing outside \p Files. Calls that run at the same time must differ
/// in \p Worker.
Trial runTrial(const TrialCommand &Command, const Mirror &Files,
               unsigned Worker);

/// What is worse or different in \p After; empty if nothing is.
std::string compareTrials(const Trial &Before, const Trial &After);

} // namespace inclint

#endif // INCLINT_FIX_TRIAL_H
