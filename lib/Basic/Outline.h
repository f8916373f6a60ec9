// How a file's includes stand among its code. Few files have a finding that
// turns on this, so it is worked out on demand.

#ifndef INCLINT_BASIC_OUTLINE_H
#define INCLINT_BASIC_OUTLINE_H

#include "Basic/LLVM.h"

namespace inclint {

struct Outline {
  /// The surroundings of one include.
  struct Place {
    uint32_t Line = 0;
    /// The last line of the innermost `#if` branch that holds it, whatever the
    /// value of the test.
    uint32_t BranchEnd = ~uint32_t(0);
    /// How many tokens of code stand above it.
    uint32_t TokensAbove = 0;
    /// How many directives above it change a macro that a standard header may
    /// test, such as `__STDC_WANT_LIB_EXT1__`, or undefine one that it may
    /// restore.
    uint32_t LibrarySettingsAbove = 0;
    /// Some code above it is more than a forward declaration.
    bool IsTrailing = false;
    /// It stands within a namespace, a body or a declaration.
    bool IsNested = false;
    /// Its comment tells another tool to let it be.
    bool IsKept = false;
  };

  /// In the order of the text.
  std::vector<Place> Includes;
  /// It has more than directives and forward declarations.
  bool HasCode = false;
  /// It defines a macro such as `__need_size_t`, which asks for a part of a
  /// standard header.
  bool AsksForPart = false;
  /// Only with the words: a macro such as `X_IMPLEMENTATION` turns on a part of
  /// it.
  bool HasImplementation = false;
  /// Only if asked for: the sorted hashes of all its identifiers, and of those
  /// in its conditions that are not the compiler's.
  std::vector<uint32_t> Words, Tested;

  /// The include on \p Line; null if the file could not be read again.
  const Place *at(uint32_t Line) const {
    auto Found = llvm::partition_point(
        Includes, [&](const Place &P) { return P.Line < Line; });
    return Found != Includes.end() && Found->Line == Line ? &*Found : nullptr;
  }
};

/// Outlines the file with an id, with its words if the flag is set.
using Outliner = function_ref<Outline(uint32_t, bool)>;

} // namespace inclint

#endif // INCLINT_BASIC_OUTLINE_H
