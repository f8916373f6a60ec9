#ifndef INCLINT_GRAPH_FEEDBACKARCS_H
#define INCLINT_GRAPH_FEEDBACKARCS_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"

namespace inclint {

using EdgeWeight = function_ref<int64_t(const Digraph::Edge &)>;

/// Orders the nodes so that little weight points backwards, and none at all in
/// a graph without cycles.
std::vector<uint32_t> orderNodes(const Digraph &Graph, EdgeWeight Weight);

/// The labels of a light set of edges without which \p Graph has no cycle.
std::vector<uint32_t> feedbackArcs(const Digraph &Graph, EdgeWeight Weight);

} // namespace inclint

#endif // INCLINT_GRAPH_FEEDBACKARCS_H
