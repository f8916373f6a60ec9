#ifndef INCLINT_LINT_LOADTARGETS_H
#define INCLINT_LINT_LOADTARGETS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// How much a command wants the build's targets.
enum class TargetNeed : uint8_t {
  ForChecks, ///< If a check that is on reads them.
  IfAny,     ///< If the build is CMake's.
  Always,
};

/// Gives \p Project the targets of `--targets` or of `-p`, if they are needed.
/// This comes before the compile database is read, as CMake rewrites that. \p
/// Say is told before CMake runs; without it, only an earlier answer is used.
/// Returns false after an error.
bool loadTargets(ProjectVersion::Input &Project, const LintOptions &Opts,
                 TargetNeed Need, function_ref<void(StringRef)> Say,
                 Problems &Errors);

} // namespace inclint

#endif // INCLINT_LINT_LOADTARGETS_H
