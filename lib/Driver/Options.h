// The command line as plain data.

#ifndef INCLINT_DRIVER_OPTIONS_H
#define INCLINT_DRIVER_OPTIONS_H

#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"

namespace inclint {

enum class Command : uint8_t { Lint, Graph, Cost, Report, Init, Why, Explain };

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

  bool Fix = false, Diff = false;

  /// For the commands that explore the graph. No OutputFile means standard
  /// output.
  std::string OutputFile, GroupBy, Focus;
  std::optional<unsigned> Top, Chains, Depth, MaxNodes;
  bool Reverse = false;

  unsigned Threads = 0;
  bool TimeReport = false;
};

} // namespace inclint

#endif // INCLINT_DRIVER_OPTIONS_H
