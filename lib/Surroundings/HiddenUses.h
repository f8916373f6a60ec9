// The ways to use a header that leave no edge in the graph.

#ifndef INCLINT_SURROUNDINGS_HIDDENUSES_H
#define INCLINT_SURROUNDINGS_HIDDENUSES_H

#include "Basic/LLVM.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// Found by reading every file of the project, of any kind.
struct HiddenUses {
  explicit HiddenUses(const Surroundings &Around);

  /// Whether a macro, a build file or a file outside the graph may bring in the
  /// header at \p Path.
  bool mayUse(StringRef Path) const;

  /// How many computed includes may name any header at all.
  size_t Unbounded = 0;

private:
  /// File names, in lower case.
  llvm::StringSet<> Names;
  /// A computed include may name any path that has one of these in it.
  llvm::StringSet<> Places;
};

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_HIDDENUSES_H
