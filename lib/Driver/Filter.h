// From all that the passes found to what is shown.

#ifndef INCLINT_DRIVER_FILTER_H
#define INCLINT_DRIVER_FILTER_H

#include "Driver/Baseline.h"
#include "Driver/Severities.h"
#include "Driver/Snapshot.h"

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

#endif // INCLINT_DRIVER_FILTER_H
