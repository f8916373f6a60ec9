// What stands against an edit of includes that the linted code would allow.

#ifndef INCLINT_SURROUNDINGS_OBJECTIONS_H
#define INCLINT_SURROUNDINGS_OBJECTIONS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"

namespace inclint {

/// Each answer has the place to look at, and words that can follow "because".
struct Objections {
  const Surroundings &Around;
  const IncludeGraph &Graph = Around.Graph;

  /// A file that is not linted may include \p F, and need it as it is.
  std::optional<Note> toEditing(FileId F) const;
  /// The comment on or above the line of \p I says more than which names it is
  /// for.
  std::optional<Note> toLosingComment(const Include &I) const;
  /// The formatter would move a line of \p Edits to where it is not known to be
  /// safe.
  static std::optional<Note> toPlacing(ArrayRef<Edit> Edits);
  /// One of the first two, or the compiler needs the line to find its
  /// precompiled header.
  std::optional<Note> toRemoving(const Include &I) const;
};

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_OBJECTIONS_H
