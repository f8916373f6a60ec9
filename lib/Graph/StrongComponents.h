#ifndef INCLINT_GRAPH_STRONGCOMPONENTS_H
#define INCLINT_GRAPH_STRONGCOMPONENTS_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"

namespace inclint {

/// The strongly connected components of a graph, numbered so that no edge leads
/// to a higher number.
struct StrongComponents {
  explicit StrongComponents(const Digraph &Graph);

  bool onCycle(const Digraph::Edge &E) const { return Of[E.From] == Of[E.To]; }

  /// For each component that has a cycle, the labels of the edges within it.
  /// Both levels keep the order of the edges of \p Graph.
  std::vector<std::vector<uint32_t>> tangles(const Digraph &Graph) const;

  /// The component of each node.
  std::vector<uint32_t> Of;
  uint32_t Count = 0;
};

} // namespace inclint

#endif // INCLINT_GRAPH_STRONGCOMPONENTS_H
