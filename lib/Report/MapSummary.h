#ifndef INCLINT_REPORT_MAPSUMMARY_H
#define INCLINT_REPORT_MAPSUMMARY_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Report/JSONWriter.h"

namespace inclint {

/// What the selected maps left open, so that a clean run does not mislead.
struct MapSummary {
  explicit MapSummary(const IncludeGraph &G);

  /// Lines for people: what was checked, and what would let more be. With
  /// \p Verbose, also each check left undecided. None if there are no maps.
  std::vector<std::string> describe(bool Verbose) const;
  /// Writes its attributes of the "summary" object.
  void write(JSONWriter &J) const;

  uint64_t Maps = 0, Nodes = 0;
  /// Nodes without a name, and nodes with a name but no path.
  uint64_t Unnamed = 0, Unplaced = 0;
  /// Nodes that are one include from their root, and those that may be.
  uint64_t Direct = 0, MaybeDirect = 0;
  /// Counts of maps.
  uint64_t WithoutEdges = 0, LinkedOnly = 0, WithoutSources = 0,
           DirectionAssumed = 0;
};

} // namespace inclint

#endif // INCLINT_REPORT_MAPSUMMARY_H
