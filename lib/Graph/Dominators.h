#ifndef INCLINT_GRAPH_DOMINATORS_H
#define INCLINT_GRAPH_DOMINATORS_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"

namespace inclint {

/// The dominators of what one root reaches. One object serves root after root,
/// each at the price of what it reaches and not of the whole graph.
class Dominators {
public:
  explicit Dominators(const Digraph &Graph)
      : Graph(Graph), PlaceOf(Graph.size(), None) {}

  static constexpr uint32_t None = ~uint32_t(0);

  struct Reached {
    uint32_t Node;
    /// The place of its immediate dominator, which is an earlier one.
    uint32_t Dominator;
    /// The label of an edge into it that every path from the root takes, or
    /// None. Without that edge, exactly the nodes that it dominates are lost.
    uint32_t Bridge;
  };

  /// What \p Root reaches, itself first, by the edges whose labels \p Keep
  /// accepts; by all if there is no \p Keep. The edges \p More count as leaving
  /// \p Root too. Lasts until the next call.
  ArrayRef<Reached> run(uint32_t Root,
                        function_ref<bool(uint32_t Label)> Keep = nullptr,
                        ArrayRef<Digraph::Edge> More = {});

private:
  void search(uint32_t Root, function_ref<bool(uint32_t)> Keep,
              ArrayRef<Digraph::Edge> More);
  uint32_t lowestAbove(uint32_t Place, uint32_t FirstLinked);
  void findDominators();
  void findBridges();

  /// Everything is numbered by its place in depth-first order.
  struct NodeInfo {
    uint32_t Ancestor, Semi, Lowest;
    /// Heads a list, in InEdges, of the edges into it other than the search's.
    uint32_t LastInEdge = None;
    /// It dominates the nodes whose Start is in [Start, Start + Size).
    uint32_t Start = 0, Size = 1, Used = 1;
  };
  struct InEdge {
    uint32_t From, Earlier;
  };

  const Digraph &Graph;
  std::vector<uint32_t> PlaceOf, Path;
  std::vector<Reached> Order;
  std::vector<NodeInfo> Work;
  std::vector<InEdge> InEdges;
  std::vector<std::pair<uint32_t, ArrayRef<Digraph::Edge>>> Stack;
};

/// As Dominators, and several times as fast, for roots that reach no cycle.
class AcyclicDominators {
public:
  explicit AcyclicDominators(const Digraph &Graph);

  /// As Dominators::run; empty if \p Root reaches a cycle, or if its tree is so
  /// deep that Dominators is faster.
  ArrayRef<Dominators::Reached> run(uint32_t Root);

private:
  static constexpr uint32_t None = Dominators::None;

  /// What the edges seen so far say of a node that has no place yet.
  struct Candidate {
    /// The child of the root above Dominator; 0 for the root, None if unseen.
    uint32_t Top = None;
    uint32_t Dominator, Bridge;
  };
  uint32_t nearestAbove(uint32_t A, uint32_t B);

  /// Nodes are renumbered by rank, and each edge leads to a higher one.
  Digraph Ranked;
  /// None for a node that reaches a cycle.
  std::vector<uint32_t> RankOf;
  std::vector<uint32_t> NodeAt;
  std::vector<Candidate> Candidates;
  /// A bit for each rank that has a candidate.
  std::vector<uint64_t> Waiting;
  std::vector<Dominators::Reached> Order;
  int64_t Budget = 0;
};

} // namespace inclint

#endif // INCLINT_GRAPH_DOMINATORS_H
