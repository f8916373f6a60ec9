// One edit, as the pieces of a diff.

#ifndef INCLINT_PAGE_HUNKS_H
#define INCLINT_PAGE_HUNKS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"

namespace inclint {

class SourceCache;

struct Hunk {
  StringRef File;
  /// Where it starts in the file as it is now.
  uint32_t Line;
  /// Each is fit to show, and starts with ' ', '-' or '+'.
  std::vector<std::string> Lines;
};

/// What \p Fixes, of one finding or cut, change. The file of the first comes
/// first. It compares only the lines near a fix, however long the file is.
std::vector<Hunk> findHunks(ArrayRef<Fix> Fixes, SourceCache &Sources);

} // namespace inclint

#endif // INCLINT_PAGE_HUNKS_H
