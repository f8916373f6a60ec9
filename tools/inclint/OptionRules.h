#ifndef INCLINT_TOOLS_OPTIONRULES_H
#define INCLINT_TOOLS_OPTIONRULES_H

#include "Driver/Console.h"
#include "Driver/Driver.h"

namespace inclint {

/// Reports the options that make no sense together, or for the command.
void checkOptions(const Options &Opts, Console &Terminal);

} // namespace inclint

#endif // INCLINT_TOOLS_OPTIONRULES_H
