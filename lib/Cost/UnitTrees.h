// The dominator tree of each unit, less the part that most units share.

#ifndef INCLINT_COST_UNITTREES_H
#define INCLINT_COST_UNITTREES_H

#include "Basic/LLVM.h"
#include "Cost/Workload.h"
#include "Graph/Dominators.h"

namespace inclint {

/// Where most files include each other, every unit reaches nearly all of them,
/// and whole trees would take quadratic time. So one file of the largest tangle
/// is the *hub*. Its *core* is what it still reaches without any one line; all
/// else that it reaches lies on *branches*, each behind one line. A unit that
/// no single line parts from the hub has that same core, and the same tree on
/// each branch that it has no other way into.
class UnitTrees {
public:
  explicit UnitTrees(const Workload &Build);

  static constexpr uint32_t Core = ~uint32_t(0), Outside = Core - 1;

  /// One worker's storage, and the answer for its last unit.
  struct Tree {
    ArrayRef<Dominators::Reached> Order;
    /// If so, Order leaves out the core and all branches but those Entered.
    bool SharesHub = false;
    /// Sorted.
    std::vector<uint32_t> Entered;
    std::optional<Dominators> Finder;
    std::optional<AcyclicDominators> QuickFinder;
  };
  void grow(const Workload::Root &Unit, Tree &Into) const;

  /// The hub's own tree; empty if no hub would help.
  std::vector<Dominators::Reached> HubOrder;
  /// For each file, an index into Branches, Core or Outside.
  std::vector<uint32_t> BranchOf;
  /// The line that leads into each.
  std::vector<Digraph::Edge> Branches;

private:
  const Workload &Build;
  /// The files that no single line parts from the hub.
  std::vector<bool> IsJoined;
};

} // namespace inclint

#endif // INCLINT_COST_UNITTREES_H
