#ifndef INCLINT_GRAPH_DIGRAPH_H
#define INCLINT_GRAPH_DIGRAPH_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// A directed graph in compressed rows, for the algorithms to run on: the whole
/// include graph, a part of it, or the graph between components.
class Digraph {
public:
  struct Edge {
    uint32_t From, To;
    /// What the edge stands for; an IncludeId if the graph is made of includes.
    uint32_t Label;
  };

  Digraph() = default;
  /// Keeps the order of the edges that leave each node.
  Digraph(uint32_t Nodes, std::vector<Edge> Edges);

  uint32_t size() const { return Starts.size() - 1; }
  ArrayRef<Edge> edges() const { return Edges; }
  ArrayRef<Edge> edgesFrom(uint32_t Node) const {
    assert(Node < size() && "no such node");
    return edges().slice(Starts[Node], Starts[Node + 1] - Starts[Node]);
  }
  uint32_t indexOf(const Edge &E) const { return &E - Edges.data(); }

  /// The same graph with each edge turned round.
  Digraph reversed() const;
  /// The same nodes with the edges that \p Keep accepts.
  Digraph filtered(function_ref<bool(const Edge &)> Keep) const;

  /// Marks what \p Roots reach, themselves included.
  std::vector<bool> reachableFrom(ArrayRef<uint32_t> Roots) const;

  /// The labels along a shortest path from \p From to \p To, which it must
  /// reach.
  std::vector<uint32_t> shortestPath(uint32_t From, uint32_t To) const;

private:
  std::vector<uint32_t> Starts{0};
  std::vector<Edge> Edges;
};

/// A breadth-first search. One object serves search after search, each at the
/// price of what it reaches and not of the whole graph.
class GraphSearch {
public:
  /// Returns \p Roots and what they reach, nearest first; that lasts until the
  /// next call. \p Follow says whether to take an edge to a node not yet found.
  template <typename Filter>
  const std::vector<uint32_t> &run(const Digraph &Graph,
                                   ArrayRef<uint32_t> Roots, Filter Follow) {
    for (uint32_t Node : Queue)
      Found[Node] = false;
    Found.resize(Graph.size());
    Queue.assign(Roots.begin(), Roots.end());
    for (uint32_t Root : Roots)
      Found[Root] = true;
    for (size_t Next = 0; Next < Queue.size(); ++Next)
      for (const Digraph::Edge &E : Graph.edgesFrom(Queue[Next]))
        if (!Found[E.To] && Follow(E)) {
          Found[E.To] = true;
          Queue.push_back(E.To);
        }
    return Queue;
  }

  /// Marks the nodes of the last search.
  std::vector<bool> Found;

private:
  std::vector<uint32_t> Queue;
};

/// The includes that found a file. Nodes are FileIds and labels are IncludeIds.
Digraph fileGraph(const IncludeGraph &G);

/// Some includes and the files at their ends, numbered afresh so that work on a
/// part costs no more than the part.
struct Subgraph {
  /// Leaves out those of \p Includes that found no file.
  Subgraph(const IncludeGraph &G, ArrayRef<IncludeId> Includes);

  /// The node of \p F, which must be among Files.
  uint32_t nodeOf(FileId F) const {
    assert(contains(F) && "the file is not in the subgraph");
    return llvm::lower_bound(Files, F) - Files.begin();
  }
  bool contains(FileId F) const { return sortedContains(Files, F); }

  /// The file of each node, sorted.
  std::vector<FileId> Files;
  Digraph Graph;
};

using EdgeWeight = function_ref<int64_t(const Digraph::Edge &)>;

/// Orders the nodes so that little weight points backwards, and none at all in
/// a graph without cycles.
std::vector<uint32_t> orderNodes(const Digraph &Graph, EdgeWeight Weight);

/// The labels of a light set of edges without which \p Graph has no cycle.
std::vector<uint32_t> feedbackArcs(const Digraph &Graph, EdgeWeight Weight);

} // namespace inclint

#endif // INCLINT_GRAPH_DIGRAPH_H
