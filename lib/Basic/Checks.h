#ifndef INCLINT_BASIC_CHECKS_H
#define INCLINT_BASIC_CHECKS_H

#include "Basic/LLVM.h"

namespace inclint {

enum class Severity : uint8_t { Off, Warning, Error };

enum class Check : uint8_t {
#define CHECK(Id, ...) Id,
#include "Basic/Checks.def"
};

/// What the hops of a check's findings are.
enum class Shape : uint8_t {
  Line,   ///< The line at fault, and any that bear on it.
  Chain,  ///< A way to what a rule forbids; it is at fault where it starts.
  Tangle, ///< Includes that are all at fault. The pass picks the one to show.
  Ring,   ///< The includes behind a cycle of groups, the weakest link first.
  Count,  ///< What was counted against a limit.
};

/// What a check would need to know of Doxygen maps to judge them in full.
enum class MapNeed : uint8_t { Nothing, Edges, Directs, Paths, Whole, Sources };

namespace traits {
enum Trait : uint8_t {
  None = 0,
  /// Its findings in a file rest on that file alone.
  Local = 1,
  /// Off by default, except in compiled mode.
  OnWhenCompiled = 2,
  /// A map gives one finding for all that its root reaches in a layer.
  FoldsMaps = 4,
  /// Turned on by `-Wextra`, and not by `-Wall`.
  Extra = 8,
  /// Reads declarations, and so judges only the files that are wanted.
  ReadsNames = 16,
  /// Its findings are lines that do nothing, which an editor fades.
  Needless = 32,
  /// Turned on by neither `-Wall` nor `-Wextra`.
  Ungrouped = 64,
};
} // namespace traits

struct CheckInfo {
  Check Id;
  StringRef Name;
  Severity Default;
  /// The number in codes such as `IL001`.
  unsigned Code;
  Shape Hops;
  MapNeed OfMaps;
  unsigned Traits;
  StringRef Summary;

  bool is(traits::Trait T) const { return Traits & T; }
  bool isCycle() const { return Hops == Shape::Tangle || Hops == Shape::Ring; }
};

/// Every check, in the order of the enumeration.
ArrayRef<CheckInfo> allChecks();

inline const CheckInfo &infoOf(Check C) {
  return allChecks()[static_cast<size_t>(C)];
}

std::optional<Check> findCheck(StringRef Name);

/// "unknown check 'x'", with a suggestion if there is one.
std::string describeUnknownCheck(StringRef Name);

/// "off", "warning" or "error".
StringRef nameOf(Severity S);

/// The page in docs/checks on \p Id, in Markdown and without its heading.
StringRef documentationOf(Check Id);

} // namespace inclint

#endif // INCLINT_BASIC_CHECKS_H
