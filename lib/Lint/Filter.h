// From all that the passes found to what is shown.

#ifndef INCLINT_LINT_FILTER_H
#define INCLINT_LINT_FILTER_H

#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"

namespace inclint {

/// Sorts \p List for printing and sets the fingerprints. Findings with the same
/// keys are numbered in the order of their lines.
void sortAndFingerprint(Diagnostics &List, StringRef Root);

/// Removes the findings that \p Allowed accounts for, and returns how many. Of
/// several alike, those that \p Touched has no hop of go first.
size_t hideKnown(Diagnostics &List, KeyCounts Allowed, StringRef Root,
                 ArrayRef<IncludeId> Touched);

/// Moves each finding that is not on one of \p Touched to a hop that is, if it
/// has one, leaving a note where it was.
void moveToTouched(Diagnostics &List, const IncludeGraph &G,
                   ArrayRef<IncludeId> Touched);

} // namespace inclint

#endif // INCLINT_LINT_FILTER_H
