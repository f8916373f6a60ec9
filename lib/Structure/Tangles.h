// Groups of files that really include each other.

#ifndef INCLINT_STRUCTURE_TANGLES_H
#define INCLINT_STRUCTURE_TANGLES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/PathFinder.h"

namespace inclint {

/// A way in which a library closes a tangle on purpose.
struct Idiom {
  enum class Kind : uint8_t {
    None,
    Trailing, ///< Every cycle has an include that follows its file's code.
    Hub,      ///< Every cycle passes one file that its parts include back.
  };
  Kind What = Kind::None;
  /// For Trailing, the includes that follow code; sorted.
  std::vector<IncludeId> Trailing;
  FileId Hub = NoFile;
  /// The includes by which an umbrella or a hub brings in its parts; sorted.
  /// Cutting one would take from the users of the umbrella.
  std::vector<IncludeId> Listed;
};

/// Whether \p Half is named as the file with the inline bodies of \p Header.
bool isInlineHalfOf(const File &Half, const File &Header);

/// What the includes of one tangle, which are sorted, amount to.
Idiom findIdiom(const IncludeGraph &G, ArrayRef<IncludeId> Includes,
                Outliner OutlineOf,
                function_ref<bool(ArrayRef<IncludeId>)> HasCycle);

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
  IncludeChain Cycle;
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
