// What headers and single includes cost a build, in bytes read.

#ifndef INCLINT_COST_COST_H
#define INCLINT_COST_COST_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Workload.h"
#include "Git/Revisions.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

class ProjectVersion;

struct HeaderCost {
  FileId Header;
  /// How many units reach it.
  uint32_t Units;
  /// Itself and all that it reaches; in compiled mode, the most in one unit.
  uint64_t Bytes, Files;
  /// For a system header, the include by whose name it goes; otherwise null.
  const Include *Named;
};

struct LineCost {
  IncludeId Line;
  ReadVolume Amount;
};

/// Each list has the costliest first.
struct Costs {
  ReadVolume Total;
  std::vector<HeaderCost> Headers;
  /// The headers of the system and of other libraries that the project
  /// includes.
  std::vector<HeaderCost> Foreign;
  /// What removing each line alone would save, which is often nothing.
  std::vector<LineCost> Lines;

  /// Those of Lines that save something.
  ArrayRef<LineCost> savers() const {
    return ArrayRef<LineCost>(Lines).take_while(
        [](const LineCost &Cost) { return Cost.Amount.Files; });
  }
};

Costs measureCosts(const Workload &Build);

struct GraphEdit {
  std::vector<IncludeId> Removed;
  /// Each includer, and its new header.
  std::vector<std::pair<FileId, FileId>> Added;
};

/// How much less \p Build reads after \p Made; nothing if it reads more.
ReadVolume measureEdit(const Workload &Build, const GraphEdit &Made);

/// The include on \p Line of \p In and what it costs; nothing if there is none.
std::optional<LineCost> priceLine(const Workload &Build, FileId In,
                                  uint32_t Line);

/// For each of \p Lines, the sources of the units that would read less without
/// it; sorted.
std::vector<std::vector<FileId>> findPayers(const Workload &Build,
                                            ArrayRef<IncludeId> Lines);

struct CostChange {
  ReadVolume Before, After;
  /// What each line brings to units that did not read it before. A file that
  /// several lines bring to a unit counts for the one nearest its source.
  std::vector<LineCost> Lines;
};

/// \p NowOf gives the file of \p After for one of \p Before, or NoFile.
CostChange compareCosts(const Workload &Before, const Workload &After,
                        function_ref<FileId(FileId)> NowOf);

/// What \p Build reads that it did not at \p Bases. A merge is held to the
/// parent to which it adds least.
CostChange measureChange(const ProjectVersion &State, const Workload &Build,
                         ArrayRef<Revision> Bases, Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_COST_H
