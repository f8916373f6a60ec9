#ifndef INCLINT_STRUCTURE_GROUPGRAPH_H
#define INCLINT_STRUCTURE_GROUPGRAPH_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// The graph between groups of files, such as components or directories.
struct GroupGraph {
  /// \p GroupOf gives the name of a file's group, or nothing to leave it out.
  /// Only the includes that label the edges of \p Files count.
  GroupGraph(const Digraph &Files, function_ref<StringRef(FileId)> GroupOf);

  /// The name of each node, sorted.
  std::vector<StringRef> Names;
  /// The node of each file, or Membership::None.
  std::vector<unsigned> Of;
  /// One edge for each pair of different groups; its label indexes Includes.
  Digraph Graph;
  /// The includes behind each edge.
  std::vector<std::vector<IncludeId>> Includes;
};

/// The nodes of \p Groups from the top down, so that few includes point up: the
/// fewest possible, unless more than 18 groups all depend on each other.
std::vector<uint32_t> orderAsLayers(const GroupGraph &Groups);

/// Packs \p Order into few levels, top first, with no more includes pointing up
/// or across. Groups that nothing uses go to the top.
std::vector<std::vector<uint32_t>> packIntoLevels(const GroupGraph &Groups,
                                                  ArrayRef<uint32_t> Order);

} // namespace inclint

#endif // INCLINT_STRUCTURE_GROUPGRAPH_H
