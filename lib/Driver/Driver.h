#ifndef INCLINT_DRIVER_DRIVER_H
#define INCLINT_DRIVER_DRIVER_H

#include "Driver/Options.h"

namespace inclint {

/// Makes a crash or a lack of memory end with a message and exit status 2,
/// which no hook or CI job can take for a pass, and keeps a closed pipe from
/// killing.
void installFailureHandlers();

/// Runs the command that \p Opts describe, and returns the exit status.
int run(const Options &Opts);

} // namespace inclint

#endif // INCLINT_DRIVER_DRIVER_H
