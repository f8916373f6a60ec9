#ifndef INCLINT_TARGETS_BUILDTEXT_H
#define INCLINT_TARGETS_BUILDTEXT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// Makes the paths and places that a build system gives exact. It reads each
/// directory and file once.
class BuildText {
public:
  /// Paths that it returns are kept in \p Memory.
  explicit BuildText(Arena &Memory) : Memory(Memory) {}

  /// The real path of \p Path, which starts at \p Directory.
  StringRef real(StringRef Path, StringRef Directory = "/");

  /// The first of \p Words in the call that starts on \p Line of \p File, or
  /// else that line. With a line of 0, the first in the file.
  Location locate(StringRef File, uint32_t Line, ArrayRef<StringRef> Words);

private:
  Arena &Memory;
  llvm::StringMap<StringRef> RealPaths;
  llvm::StringMap<SourceText> Texts;
};

} // namespace inclint

#endif // INCLINT_TARGETS_BUILDTEXT_H
