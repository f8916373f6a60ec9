// How a project arranges its includes where no formatter tells it to.

#ifndef INCLINT_SPELLING_HABITS_H
#define INCLINT_SPELLING_HABITS_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <array>

namespace inclint {

/// The kinds of header that projects set apart, in their usual order.
enum class HeaderKind : uint8_t { C, Cxx, Library, Project };
constexpr unsigned HeaderKindCount = 4;

/// Of the header \p Name, with its delimiters, which finds \p Found or NoFile.
HeaderKind kindOfHeader(const IncludeGraph &G, StringRef Name, FileId Found);

/// The ways to sort a block are the sums of these.
enum Collation : uint8_t {
  KindsMixed = 1,
  CaseIgnored = 2,
  DirectoriesLast = 4,
  CollationCount = 8,
};

/// A text that sorts as the header \p Name does among its kind.
std::string collationKey(StringRef Name, unsigned Collation);

/// Counted in a sample of the project's files.
struct Habits {
  explicit Habits(const IncludeGraph &G);

  /// Why \p Name would be out of place in the project, in words that can follow
  /// "because"; empty if it would not.
  StringRef whyNot(StringRef Name) const;

  using Table = std::array<std::array<int, HeaderKindCount>, HeaderKindCount>;
  /// For two kinds, how much more often the first comes first than second, and
  /// how much more often they share a block than not.
  Table Precedes = {}, Adjoins = {};
  /// For each collation, how many adjacent lines it would swap.
  std::array<size_t, CollationCount> Swaps = {};
  /// The project has includes that start in a searched directory, and none with
  /// `..`.
  bool NeverClimbs = false;
};

} // namespace inclint

#endif // INCLINT_SPELLING_HABITS_H
