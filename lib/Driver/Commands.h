// One function for each command. Each returns an ExitStatus, and leaves errors
// in the console.

#ifndef INCLINT_DRIVER_COMMANDS_H
#define INCLINT_DRIVER_COMMANDS_H

#include "Driver/Invocation.h"

namespace inclint {

int runLint(Invocation &Work);
int runGraph(Invocation &Work);
int runWhy(Invocation &Work);
int runCost(Invocation &Work);
int runReport(Invocation &Work);
int runInit(Invocation &Work);
int runExplain(Invocation &Work);
int runAffected(Invocation &Work);
int runMove(Invocation &Work);

} // namespace inclint

#endif // INCLINT_DRIVER_COMMANDS_H
