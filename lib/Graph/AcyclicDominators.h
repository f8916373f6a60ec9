#ifndef INCLINT_GRAPH_ACYCLICDOMINATORS_H
#define INCLINT_GRAPH_ACYCLICDOMINATORS_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/Dominators.h"

namespace inclint {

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
  struct Offer {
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
  std::vector<Offer> Offers;
  /// A bit for each rank that has an offer.
  std::vector<uint64_t> Waiting;
  std::vector<Dominators::Reached> Order;
  int64_t Budget = 0;
};

} // namespace inclint

#endif // INCLINT_GRAPH_ACYCLICDOMINATORS_H
