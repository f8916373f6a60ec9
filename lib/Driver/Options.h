// The command line as plain data.

#ifndef INCLINT_DRIVER_OPTIONS_H
#define INCLINT_DRIVER_OPTIONS_H

#include "Basic/LLVM.h"

namespace inclint {

enum class Command : uint8_t { Lint, Graph, Cost, Report, Init, Why, Explain };

struct Options {
  Command Run = Command::Lint;
  /// The paths; for `why` and `explain`, their own arguments.
  std::vector<std::string> Arguments;

  /// `-I`, `-D` and the like, each joined to its value, in order.
  std::vector<std::string> Flags;
  /// What follows `--`, if it is given.
  std::optional<std::vector<std::string>> CompilerFlags;
  std::string Database;
  std::vector<std::string> QueryDrivers;

  std::string ConfigFile;
  std::vector<std::string> Exclude;
  bool NoIgnore = false, TrackedOnly = false;
  bool ReverseMaps = false;

  /// Each `-W` option without the `-W`, in order.
  std::vector<std::string> Warnings;
  bool NoWarnings = false;
  std::optional<unsigned> MaxFanOut;

  /// Empty for the command's default.
  std::string Format;
  /// Each `FORMAT=FILE`.
  std::vector<std::string> Outputs;
  /// Unset means on a terminal only.
  std::optional<bool> Color;

  bool Fix = false, Diff = false;
  std::string Baseline;
  bool NoBaseline = false, WriteBaseline = false, PruneBaseline = false;
  bool Staged = false;
  std::string Since;
  std::string StdinFilename;

  /// For the commands that explore the graph. No OutputFile means standard
  /// output.
  std::string OutputFile, GroupBy, Focus;
  std::optional<unsigned> Top, Chains, Depth, MaxNodes;
  bool Reverse = false;

  unsigned Threads = 0;
  bool TimeReport = false;

  bool isCompiled() const { return CompilerFlags || !Database.empty(); }
};

} // namespace inclint

#endif // INCLINT_DRIVER_OPTIONS_H
