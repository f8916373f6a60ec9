#ifndef INCLINT_FIX_FIXROUND_H
#define INCLINT_FIX_FIXROUND_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Project/ProjectVersion.h"
#include <map>

namespace inclint {

/// The fixes to make in one file.
struct FileFixes {
  /// In the order of the text. None overlaps another.
  std::vector<const Fix *> All;
  /// The findings in this file that they mend.
  std::vector<const Diagnostic *> Findings;
  /// Leads to the other files that those findings edit, and back.
  std::vector<StringRef> Partners;
};

/// Picks those fixes of \p List that can be made together, by path. The fixes
/// of one finding go in together or not at all.
std::map<StringRef, FileFixes> chooseFixes(ArrayRef<Diagnostic> List,
                                           const ProjectVersion &State);

/// \p Fixes, of one finding, in the order in which their text is to stand.
std::vector<const Fix *> inTextOrder(ArrayRef<Fix> Fixes);

} // namespace inclint

#endif // INCLINT_FIX_FIXROUND_H
