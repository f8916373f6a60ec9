// What `why`, `cost`, `graph`, `report` and `init` share.

#ifndef INCLINT_DRIVER_EXPLORING_H
#define INCLINT_DRIVER_EXPLORING_H

#include "Analysis/Names.h"
#include "Driver/Workspace.h"

namespace inclint {

/// Reports each option that only other commands have.
void checkCommandOptions(const Options &Opts, Console &Terminal);

/// \p Given if it is one of \p Known, and the first of those if it is empty.
/// Otherwise reports an unknown \p What, and returns nothing.
StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal);

/// How many rows `--top` asks for.
size_t rowsToShow(const Options &Opts, size_t Default);

/// Whether the named paths take in the project's root.
bool namesWholeProject(const Project &Where);

/// What \p Name means in \p In, which is a view of \p State.
Named lookUp(const Snapshot &State, const View &In, StringRef Name);

/// Whether \p Found has one meaning. If not, reports that.
bool requireOneMeaning(Workspace &Work, const View &In, StringRef Name,
                       const Named &Found);

/// Sends what \p Print writes to the file after `-o`, or to standard output.
void emit(Workspace &Work, Snapshot &State,
          function_ref<void(raw_ostream &)> Print);

} // namespace inclint

#endif // INCLINT_DRIVER_EXPLORING_H
