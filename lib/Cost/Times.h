// Weighs a build by the time that it took, in place of the bytes that it reads.

#ifndef INCLINT_COST_TIMES_H
#define INCLINT_COST_TIMES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Workload.h"

namespace inclint {

class ProjectVersion;

/// Gives each file of \p Build the time that it takes in an average unit that
/// reads it. \p Given is a `.ninja_log`, or a directory that holds the files of
/// `-ftime-trace` or such a log. Changes nothing after an error.
void weighByTime(Workload &Build, const ProjectVersion &State, StringRef Given,
                 Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_TIMES_H
