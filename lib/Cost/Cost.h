// What headers and single includes cost a build, in bytes read.

#ifndef INCLINT_COST_COST_H
#define INCLINT_COST_COST_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Cost/Workload.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Reading, summed over units. A file counts once in each.
struct Reading {
  uint64_t Bytes = 0, Files = 0;
  uint32_t Units = 0;

  void operator+=(const Reading &More) {
    Bytes += More.Bytes;
    Files += More.Files;
    Units += More.Units;
  }
};

struct HeaderCost {
  FileId Header;
  /// How many units reach it.
  uint32_t Units;
  /// Itself and all that it reaches; in compiled mode, the most in one unit.
  uint64_t Bytes, Files;
};

struct LineCost {
  IncludeId Line;
  Reading Amount;
};

/// Each list has the costliest first.
struct Costs {
  Reading Total;
  std::vector<HeaderCost> Headers;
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
Reading measureEdit(const Workload &Build, const GraphEdit &Made);

/// For each of \p Lines, the sources of the units that would read less without
/// it; sorted.
std::vector<std::vector<FileId>> findPayers(const Workload &Build,
                                            ArrayRef<IncludeId> Lines);

struct CostChange {
  Reading Before, After;
  /// What each line brings to units that did not read it before. A file that
  /// several lines bring to a unit counts for the one nearest its source.
  std::vector<LineCost> Lines;
};

/// \p NowOf gives the file of \p After for one of \p Before, or NoFile.
CostChange compareCosts(const Workload &Before, const Workload &After,
                        function_ref<FileId(FileId)> NowOf);

} // namespace inclint

#endif // INCLINT_COST_COST_H
