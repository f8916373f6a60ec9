// Keeps each include, test and link leading to its file through a move.

#ifndef INCLINT_FIX_MOVEINCLUDES_H
#define INCLINT_FIX_MOVEINCLUDES_H

#include "Basic/LLVM.h"
#include "Fix/Move.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// Adds to \p Plan the edits, and says what no edit can mend. \p State is in
/// tree mode, and has every branch.
void moveIncludes(const ProjectVersion &State, ArrayRef<Move> Moves,
                  MovePlan &Plan);

} // namespace inclint

#endif // INCLINT_FIX_MOVEINCLUDES_H
