// Where the findings of a lint go, and in which formats.

#ifndef INCLINT_DRIVER_OUTPUTS_H
#define INCLINT_DRIVER_OUTPUTS_H

#include "Basic/LLVM.h"
#include "Driver/Console.h"
#include "Driver/Invocation.h"
#include "Driver/Options.h"
#include "Report/Findings.h"
#include "Report/Formats.h"

namespace inclint {

struct Output {
  const Format *As;
  /// Empty for standard output.
  StringRef Path;
  /// How many findings of each check to show.
  size_t Most = SIZE_MAX;
};

/// The first is for standard output. Reports the options that name no format.
std::vector<Output> chooseOutputs(const Options &Opts, Console &Terminal);

/// Prints \p Report to each of \p Outputs, and then the errors so far.
void print(Findings Report, ArrayRef<Output> Outputs, Console &Terminal);

/// Says in those of \p Outputs that can that the run has failed, so that a CI
/// job has no stale or missing report to trust. Returns Failed.
int printFailure(Invocation &Work, std::vector<Output> Outputs);

} // namespace inclint

#endif // INCLINT_DRIVER_OUTPUTS_H
