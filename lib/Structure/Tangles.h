// Groups of files that really include each other.

#ifndef INCLINT_STRUCTURE_TANGLES_H
#define INCLINT_STRUCTURE_TANGLES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Idioms.h"
#include "Structure/PathFinder.h"

namespace inclint {

/// The includes of one strong component that each lie on a cycle which is
/// possible, and more than a header and its inline half.
struct Tangle {
  /// Sorted.
  std::vector<IncludeId> Includes;
  /// Some of Includes without which no cycle is left; sorted.
  std::vector<IncludeId> Cuts;
  size_t FileCount = 0;
  /// A shortest cycle, unconditional if there is one, that starts with the
  /// include to report.
  Witness Cycle;
  Idiom Purpose;
};

struct Tangles {
  std::vector<Tangle> All;
  /// Includes that may lie on a cycle, for all that a bounded search could
  /// tell.
  size_t Undecided = 0;
};

/// Finds the tangles of \p Files that have an include in the project's own
/// code. A cycle is shown through an include of the highest \p Interest. Idioms
/// are looked for only with \p OutlineOf.
Tangles findTangles(const IncludeGraph &G, const Digraph &Files,
                    function_ref<unsigned(const Include &)> Interest,
                    Outliner OutlineOf = nullptr);

} // namespace inclint

#endif // INCLINT_STRUCTURE_TANGLES_H
