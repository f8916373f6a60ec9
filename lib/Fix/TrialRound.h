// The compiler's verdict on one round of fixes.

#ifndef INCLINT_FIX_TRIALROUND_H
#define INCLINT_FIX_TRIALROUND_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Project/ProjectVersion.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <system_error>

namespace inclint {

struct RoundVerdict {
  struct Refusal {
    /// A place in IncludeGraph::Units.
    size_t Unit;
    std::string Difference;
  };
  /// By the place of the finding. The fixes of all the others, made together,
  /// change the code of no verified unit.
  std::map<unsigned, Refusal> Refused;
  /// For each unit that reads a fixed file, why it was not verified; empty if
  /// it was.
  std::map<size_t, std::string> Units;
  /// The fixed files that some unit reads.
  llvm::StringSet<> Read;
  /// If the mirror could not be written, the rest means nothing.
  std::error_code Error;
};

/// The fixes of \p Findings can be made together in \p State. \p Whole is the
/// same version with all of its units.
RoundVerdict tryRound(ArrayRef<Diagnostic> Findings,
                      const ProjectVersion &State, const ProjectVersion &Whole);

} // namespace inclint

#endif // INCLINT_FIX_TRIALROUND_H
