// The files, directories and components that words on the command line name.

#ifndef INCLINT_DRIVER_OPERANDS_H
#define INCLINT_DRIVER_OPERANDS_H

#include "Basic/LLVM.h"
#include "Driver/Invocation.h"
#include "Explore/Named.h"
#include "Explore/View.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// What \p Name means in \p In, which is a view of \p State.
Named lookUp(const ProjectVersion &State, const View &In, StringRef Name);

/// Whether \p Found has one meaning. If not, reports that.
bool requireOneMeaning(Invocation &Work, const View &In, StringRef Name,
                       const Named &Found);

} // namespace inclint

#endif // INCLINT_DRIVER_OPERANDS_H
