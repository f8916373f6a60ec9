// Finds, among many paths, those that end in what an include spells.

#ifndef INCLINT_BASIC_PATHINDEX_H
#define INCLINT_BASIC_PATHINDEX_H

#include "Basic/LLVM.h"

namespace inclint {

/// Equal for names that differ only in the case of ASCII letters.
uint32_t foldedHash(StringRef Name);

/// Immutable, so any thread may ask.
class PathIndex {
public:
  /// The text of \p Paths must outlive this. An empty path only holds a place.
  explicit PathIndex(std::vector<StringRef> Paths = {});

  /// Places among the paths, in ascending order.
  using Matches = SmallVector<uint32_t, 4>;

  /// The paths whose last components are those of \p Tail.
  Matches endingIn(StringRef Tail, bool AnyCase) const;

  StringRef operator[](uint32_t Place) const { return Paths[Place]; }

private:
  std::vector<StringRef> Paths;
  /// A hash table by file name: bucket B is Places[Starts[B], Starts[B + 1]).
  std::vector<uint32_t> Starts, Places;
};

} // namespace inclint

#endif // INCLINT_BASIC_PATHINDEX_H
