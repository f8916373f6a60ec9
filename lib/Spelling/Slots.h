// Where in a file a new include looks right. Whether it may go there is for
// the caller to prove.

#ifndef INCLINT_SPELLING_SLOTS_H
#define INCLINT_SPELLING_SLOTS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/SourceLine.h"
#include "Config/FormatStyle.h"
#include "Spelling/Habits.h"

namespace inclint {

/// A file that gets a new include.
struct IncludeLayout {
  StringRef Path;
  ArrayRef<SourceLine> Lines;
  /// The kind of each line that is an include, by its place in Lines.
  std::vector<HeaderKind> Kinds;
  /// How many lines there are down to the file's own header, or to what else it
  /// must start with.
  size_t Leading = 0;
  const FormatStyle &Style;
  const Habits &Usual;
};

/// One way to write the new line.
struct Slot {
  /// It goes above IncludeLayout::Lines[Above].
  size_t Above;
  /// With the blank lines that set it apart.
  std::string Text;
  LineRank Rank;
  /// The formatter would leave it there.
  bool IsStable;
};

/// The ways to write an include of \p Name above one of the lines \p Places,
/// the best first. It is indented as the line \p Model is, if that is an
/// include.
std::vector<Slot> rankSlots(const IncludeLayout &File, ArrayRef<size_t> Places,
                            size_t Model, StringRef Name, HeaderKind Kind,
                            bool IsOwnHeader);

} // namespace inclint

#endif // INCLINT_SPELLING_SLOTS_H
