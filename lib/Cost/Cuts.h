// What can be done about costly includes, and what that would save.

#ifndef INCLINT_COST_CUTS_H
#define INCLINT_COST_CUTS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "Uses/Uses.h"

namespace inclint {

struct CutPlan {
  IncludeId Line;
  Advice Safe;
  /// The line is in a header with users outside the project, who may depend on
  /// it.
  bool IsPublic = false;
  /// What the edit saves, once the includes that it adds are paid for.
  ReadVolume Net;

  // Only a detailed plan has the rest.
  /// The sources that would read less without the line.
  std::vector<FileId> Payers;
  /// What the line's own file uses of the header.
  std::vector<UsedName> Used;
  std::vector<IndirectUser> IndirectUsers;

  bool hasEdit() const { return Safe.What != Advice::Action::Nothing; }
};

/// "remove", "move-to-source", "forward-declare" or "nothing".
StringRef nameOf(Advice::Action What);

/// A plan for each of \p Lines. Names are read only in the files that reach
/// them and in the headers of those.
std::vector<CutPlan> planCuts(const ProjectVersion &State,
                              const Workload &Build, ArrayRef<LineCost> Lines,
                              bool Detailed);

/// What the edits of \p Plans save together, those of public headers aside. It
/// is an upper bound: once one is made, another may have to add an include.
ReadVolume totalSaving(const Workload &Build, ArrayRef<CutPlan> Plans);

/// Makes the whole edit of \p Plan in \p Into, or none of it. Returns how many
/// files it changed; 0 after reporting why it could not.
size_t applyCut(const CutPlan &Plan, const ProjectVersion &State,
                Verifier &Judge, Rewriter &Into, Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_CUTS_H
