#ifndef INCLINT_PROJECT_LOSTINCLUDES_H
#define INCLINT_PROJECT_LOSTINCLUDES_H

#include "Basic/LLVM.h"
#include "Passes/PassContext.h"
#include "Project/Change.h"

namespace inclint {

/// The includes that found a file before \p Changes, one for each parent, and
/// find none now. Leaves out those that some parent had already lost, and
/// headers that the build now makes.
std::vector<LostInclude> findLostIncludes(ArrayRef<Change> Changes);

} // namespace inclint

#endif // INCLINT_PROJECT_LOSTINCLUDES_H
