// Whether including a header a second time is sure to do nothing.

#ifndef INCLINT_GUARDS_REOPENING_H
#define INCLINT_GUARDS_REOPENING_H

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

class Reopening {
public:
  Reopening(const IncludeGraph &G, Outliner OutlineOf)
      : G(G), OutlineOf(OutlineOf) {}

  /// Whether the header of \p First may have something new to give at \p Again,
  /// a later include of it in the file whose outline is \p Shape. Unknown if
  /// that turns on a file that was not read.
  Truth between(const Include &First, const Include &Again,
                const Outline &Shape);

private:
  Truth ofStandardHeader(const Include &First, const Include &Again,
                         const Outline &Shape);
  Truth undefines(ArrayRef<Include> Between, StringRef Macro);
  Truth reaches(ArrayRef<Include> Starts, function_ref<bool(FileId)> Test);

  const IncludeGraph &G;
  Outliner OutlineOf;
  /// The hashes of the macros that any file undefines.
  std::optional<llvm::DenseSet<uint64_t>> Undefined;
};

/// Whether the header is <stddef.h> or its like, which a macro such as
/// `__need_size_t` makes give only a part of itself.
bool comesInParts(StringRef Spelling);

} // namespace inclint

#endif // INCLINT_GUARDS_REOPENING_H
