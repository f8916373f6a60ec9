#ifndef INCLINT_TOOLS_INCLINT_COMMANDLINE_H
#define INCLINT_TOOLS_INCLINT_COMMANDLINE_H

#include "Basic/LLVM.h"
#include "Driver/Driver.h"

namespace inclint {

/// Parses the command line. Returns an exit status if there is nothing to run:
/// after `--help`, `--version` or a mistake.
std::optional<int> parseCommandLine(ArrayRef<const char *> Arguments,
                                    Options &Result);

} // namespace inclint

#endif // INCLINT_TOOLS_INCLINT_COMMANDLINE_H
