// Tangles that a library closes on purpose.

#ifndef INCLINT_STRUCTURE_IDIOMS_H
#define INCLINT_STRUCTURE_IDIOMS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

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

} // namespace inclint

#endif // INCLINT_STRUCTURE_IDIOMS_H
