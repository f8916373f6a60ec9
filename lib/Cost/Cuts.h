// What can be done about costly includes, and what that would save.

#ifndef INCLINT_COST_CUTS_H
#define INCLINT_COST_CUTS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "Surroundings/Surroundings.h"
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

  /// Where there is no edit: the few declarations for whose sake the file needs
  /// the line, if at most half of the paying units use them. Use is where each
  /// is declared.
  std::vector<UsedName> Holders;
  /// The paying units that need the header still once those have moved to a
  /// header of their own, and what the others save.
  uint32_t HolderUsers = 0;
  ReadVolume Moving;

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

enum class CutPurpose : uint8_t {
  Rank,    ///< An edit that saves nothing does not count as one.
  Explain, ///< The user named the lines, so it does.
  Edit,    ///< The same, without Holders.
  Remove,  ///< The same, but only those removals that are safe all together.
};

/// A plan for each of \p Lines. Names are read only in the files that reach
/// them and in the headers of those.
std::vector<CutPlan> planCuts(const ProjectVersion &State,
                              const Workload &Build, ArrayRef<LineCost> Lines,
                              bool Detailed, CutPurpose For = CutPurpose::Rank);

/// The declarations of \p In that refer to \p Used, and those that refer to
/// them; none unless they are few.
std::vector<UsedName> findHolders(const Surroundings &Around, FileId In,
                                  ArrayRef<UsedName> Used);
/// Says in \p Plan, which has its IndirectUsers, what moving its Holders would
/// save, or else takes them out.
void priceHolders(const Surroundings &Around, const Workload &Build,
                  const LineCost &Cost, CutPlan &Plan);

/// What the edits of \p Plans save together, those of public headers aside. It
/// is an upper bound: once one is made, another may have to add an include.
ReadVolume totalSaving(const Workload &Build, ArrayRef<CutPlan> Plans);

/// The whole edit of each of \p Plans, as a finding. It has no Fixes if there
/// is no edit, or if a part of it cannot be made.
Diagnostics editsOf(ArrayRef<CutPlan> Plans, const ProjectVersion &State);

} // namespace inclint

#endif // INCLINT_COST_CUTS_H
