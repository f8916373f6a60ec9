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
  struct Scratch {
    uint32_t Ancestor, Semi, Lowest;
    /// Heads a list, in Arrivals, of the edges into it other than the search's.
    uint32_t LastArrival = None;
    /// It dominates the nodes whose Start is in [Start, Start + Size).
    uint32_t Start = 0, Size = 1, Used = 1;
  };
  struct Arrival {
    uint32_t From, Earlier;
  };

  const Digraph &Graph;
  std::vector<uint32_t> PlaceOf, Path;
  std::vector<Reached> Order;
  std::vector<Scratch> Work;
  std::vector<Arrival> Arrivals;
  std::vector<std::pair<uint32_t, ArrayRef<Digraph::Edge>>> Stack;
};

} // namespace inclint

#endif // INCLINT_GRAPH_DOMINATORS_H
