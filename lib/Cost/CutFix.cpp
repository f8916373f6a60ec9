#include "Cost/CutFix.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/Location.h"
#include "Cost/Cuts.h"
#include "Fix/Fixes.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

size_t applyCut(const CutPlan &Plan, const ProjectVersion &State,
                Verifier &Judge, Rewriter &Into, Problems &Errors) {
  const IncludeGraph &G = State.graph();
  Diagnostic Cut;
  Cut.Id = Check::UnusedInclude;
  Cut.Loc = G.locationOf(G.Includes[Plan.Line]);
  Cut.Hops = {Plan.Line};
  Cut.Edits = Plan.Safe.Edits;
  resolveFixes(Cut, G, State.Disk, /*Thorough=*/true);
  size_t Files = Into.apply(Judge.approve(Cut, State), State).size();
  if (!Files && !Judge.hasRefused())
    Errors.push_back({Cut.Loc.File.str(), Cut.Loc,
                      "nothing was changed: a file of this edit is read-only, "
                      "is not plain text, or lies outside the named paths"});
  return Files;
}

} // namespace inclint
