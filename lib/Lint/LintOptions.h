#ifndef INCLINT_LINT_LINTOPTIONS_H
#define INCLINT_LINT_LINTOPTIONS_H

#include "Basic/LLVM.h"

namespace inclint {

/// What the user says of which findings to show.
struct LintOptions {
  /// Each `-W` option without the `-W`, in order.
  std::vector<std::string> Warnings;
  bool NoWarnings = false;
  std::string Baseline;
  bool NoBaseline = false, WriteBaseline = false, PruneBaseline = false;
};

} // namespace inclint

#endif // INCLINT_LINT_LINTOPTIONS_H
