// One function for each command. Each returns an ExitStatus, and leaves errors
// in the workspace's console.

#ifndef INCLINT_DRIVER_COMMANDS_H
#define INCLINT_DRIVER_COMMANDS_H

#include "Driver/Workspace.h"

namespace inclint {

int runLint(Workspace &Work);
int runGraph(Workspace &Work);
int runWhy(Workspace &Work);
int runCost(Workspace &Work);
int runReport(Workspace &Work);
int runInit(Workspace &Work);
int runExplain(Workspace &Work);

} // namespace inclint

#endif // INCLINT_DRIVER_COMMANDS_H
