// The ways to use a header that leave no edge in the graph.

#ifndef INCLINT_SURROUNDINGS_HIDDENUSES_H
#define INCLINT_SURROUNDINGS_HIDDENUSES_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// The project's headers that no include finds, nor might with another search
/// path or other macros.
std::vector<FileId> findUnincluded(const IncludeGraph &G);

struct HiddenUses {
  /// Reads \p Paths, which are of any kind. Only if they are all the project's
  /// files do mayUse() and Unbounded tell the truth.
  HiddenUses(const Surroundings &Around, ArrayRef<StringRef> Paths);

  /// Whether the two sets of files say the same, whatever others are added to
  /// both. Those must have no computed includes.
  bool agreesWith(const HiddenUses &Other) const;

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
  /// Each computed include, with what is known of its macro; sorted.
  std::vector<std::string> Operands;
};

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_HIDDENUSES_H
