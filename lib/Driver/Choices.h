#ifndef INCLINT_DRIVER_CHOICES_H
#define INCLINT_DRIVER_CHOICES_H

#include "Basic/LLVM.h"
#include "Driver/Console.h"
#include "Driver/Options.h"

namespace inclint {

/// \p Given if it is one of \p Known, and the first of those if it is empty.
/// Otherwise reports an unknown \p What, and returns nothing.
StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal);

/// How many rows `--top` asks for.
size_t rowsToShow(const Options &Opts, size_t Default);

} // namespace inclint

#endif // INCLINT_DRIVER_CHOICES_H
