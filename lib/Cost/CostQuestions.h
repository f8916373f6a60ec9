// The questions of `inclint cost` that need more of a project than its graph.

#ifndef INCLINT_COST_COSTQUESTIONS_H
#define INCLINT_COST_COSTQUESTIONS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Explore/Named.h"
#include "Git/Revisions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// What can be done about each of \p Lines. \p Build is of \p State.
std::vector<CutPlan> planCuts(const ProjectVersion &State,
                              const Workload &Build, ArrayRef<LineCost> Lines,
                              bool Detailed);

/// What \p Build reads that it did not at \p Bases. A merge is held to the
/// parent to which it adds least.
CostChange measureChange(const ProjectVersion &State, const Workload &Build,
                         ArrayRef<Revision> Bases, Problems &Errors);

/// Splits `FILE:LINE`, or a location as inclint prints it. The line is 0 if \p
/// Text has none.
std::pair<StringRef, uint32_t> splitFileAndLine(StringRef Text);

/// The include on \p Line of \p File and what it costs; nothing after reporting
/// that there is none.
std::optional<LineCost> priceLine(const Workload &Build, const Named &File,
                                  uint32_t Line, Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_COSTQUESTIONS_H
