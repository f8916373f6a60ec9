#ifndef INCLINT_BASIC_PLACES_H
#define INCLINT_BASIC_PLACES_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"

namespace inclint {

/// Where paths are printed from.
struct Places {
  /// The project's root, and the current directory.
  StringRef Root, Directory;

  /// \p Path as people should see it.
  StringRef display(StringRef Path) const { return shortPath(Path, Directory); }
};

} // namespace inclint

#endif // INCLINT_BASIC_PLACES_H
