#ifndef INCLINT_SYSTEM_TIMING_H
#define INCLINT_SYSTEM_TIMING_H

#include "Basic/LLVM.h"

namespace inclint {

/// Ends the phase \p Name, which began when the last one ended. Only the thread
/// that called startTiming() is timed.
void endPhase(StringRef Name);

void startTiming();

/// Prints the wall and processor time of each phase, if timing was started.
void printTimeReport(raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_SYSTEM_TIMING_H
