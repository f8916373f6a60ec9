#ifndef INCLINT_DRIVER_DRIVER_H
#define INCLINT_DRIVER_DRIVER_H

#include "Driver/Options.h"

namespace inclint {

/// Runs the command that \p Opts describe, and returns the exit status.
int run(const Options &Opts);

} // namespace inclint

#endif // INCLINT_DRIVER_DRIVER_H
