#ifndef INCLINT_FIX_FIXUNTILSTABLE_H
#define INCLINT_FIX_FIXUNTILSTABLE_H

#include "Basic/LLVM.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Git/Revisions.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"

namespace inclint {

/// The findings of \p State to show, with their fixes. \p Thorough is as for
/// resolveFixes.
LintResult lintWithFixes(const ProjectVersion &State, const Policy &Rules,
                         bool AllWasRead, bool Thorough);

/// Applies the fixes of \p Result in memory, and then those that they lay bare:
/// mending a guard makes a second include redundant. Leaves \p State, \p Rules
/// and \p Result as they are after that. Only the fixes that \p Judge approves
/// are made.
Rewriter fixUntilStable(std::unique_ptr<ProjectVersion> &State, Policy &Rules,
                        Revisions &Versions, LintResult &Result,
                        bool AllWasRead, Verifier &Judge);

} // namespace inclint

#endif // INCLINT_FIX_FIXUNTILSTABLE_H
