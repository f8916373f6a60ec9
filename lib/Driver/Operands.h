// What the words on the command line mean: choices, files and components.

#ifndef INCLINT_DRIVER_OPERANDS_H
#define INCLINT_DRIVER_OPERANDS_H

#include "Basic/LLVM.h"
#include "Driver/Console.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Explore/Named.h"
#include "Explore/View.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// \p Given if it is one of \p Known, and the first of those if it is empty.
/// Otherwise reports an unknown \p What, and returns nothing.
StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal);

/// Whether `--format` asks for JSON, of a command that prints that or text.
bool wantsJSON(const Options &Opts, Console &Terminal);

/// How many rows `--top` asks for.
size_t rowsToShow(const Options &Opts, size_t Default);

/// What \p Name means in \p In, which is a view of \p State.
NameMatch lookUp(const ProjectVersion &State, const View &In, StringRef Name);

/// Whether \p Found has one meaning. If not, reports that.
bool requireOneMeaning(Invocation &Work, const View &In, StringRef Name,
                       const NameMatch &Found);

} // namespace inclint

#endif // INCLINT_DRIVER_OPERANDS_H
