#ifndef INCLINT_DRIVER_OPTIONRULES_H
#define INCLINT_DRIVER_OPTIONRULES_H

#include "Driver/Console.h"

namespace inclint {

/// Reports the options that make no sense together, or for the command.
void checkOptions(const Options &Opts, Console &Terminal);

/// \p Given if it is one of \p Known, and the first of those if it is empty.
/// Otherwise reports an unknown \p What, and returns nothing.
StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal);

/// How many rows `--top` asks for.
size_t rowsToShow(const Options &Opts, size_t Default);

} // namespace inclint

#endif // INCLINT_DRIVER_OPTIONRULES_H
