// The command line as plain data, and the entry point that runs it.

#ifndef INCLINT_DRIVER_DRIVER_H
#define INCLINT_DRIVER_DRIVER_H

#include "Basic/LLVM.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"

namespace inclint {

enum class Command : uint8_t {
  Lint,
  Graph,
  Cost,
  Report,
  Init,
  Why,
  Explain,
  Affected,
  Move,
  Server
};

struct Options : ProjectOptions, LintOptions {
  Command Run = Command::Lint;
  /// The paths; for `why` and `explain`, their own arguments.
  std::vector<std::string> Arguments;

  /// Empty for the command's default.
  std::string Format;
  /// Each `FORMAT=FILE`.
  std::vector<std::string> Outputs;
  /// Unset means on a terminal only.
  std::optional<bool> Color;

  bool Fix = false, Diff = false, NoVerify = false;

  /// For the commands that explore the graph. No OutputFile means standard
  /// output.
  std::string OutputFile, GroupBy;
  std::vector<std::string> Focus;
  std::optional<unsigned> Top, Chains, Depth, MaxNodes;
  bool Reverse = false;
  /// For `cost`: each `FILE:LINE`, a size as it was written, and a path.
  std::vector<std::string> Cuts;
  std::string MaxAddedBytes, Times;
  bool Pch = false;
  /// For `affected`: end each path with a NUL.
  bool NulTerminated = false;
  /// For the server: the editor's process, or 0.
  unsigned ClientProcess = 0;

  unsigned Threads = 0;
  bool TimeReport = false, Verbose = false;
};

/// Runs the command that \p Opts describe, and returns the exit status.
int run(const Options &Opts);

} // namespace inclint

#endif // INCLINT_DRIVER_DRIVER_H
