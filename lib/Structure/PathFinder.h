// Finds chains of includes that one run of a compiler could really follow.

#ifndef INCLINT_STRUCTURE_PATHFINDER_H
#define INCLINT_STRUCTURE_PATHFINDER_H

#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// A possible chain of includes.
struct IncludeChain {
  std::vector<IncludeId> Hops;
  /// In compiled mode, a unit that runs all of them.
  const Unit *In = nullptr;

  /// Whether it is known to be a single include.
  bool isDirect(const IncludeGraph &G) const {
    return Hops.size() == 1 && !G.Includes[Hops[0]].Doubt.Indirect;
  }
};

/// When \p Hops are all active; empty if always, or if the compiler runs them.
std::string conditionOf(const IncludeGraph &G, ArrayRef<IncludeId> Hops);

/// Whether no setting of macros rules \p Hops out. Conditions on a macro that a
/// file on the chain defines or undefines do not contradict each other.
Truth isPossibleChain(const IncludeGraph &G, ArrayRef<IncludeId> Hops);

/// The includes by which \p In first comes to \p Target, outermost first.
std::vector<IncludeId> chainInUnit(const IncludeGraph &G, const Unit &In,
                                   FileId Target);

/// Answers many questions about the way to one set of goals, for the price of
/// one backward search.
class PathFinder {
public:
  /// The labels of \p Graph are IncludeIds, and \p Reverse is its reversal.
  PathFinder(const IncludeGraph &G, const Digraph &Graph,
             const Digraph &Reverse)
      : G(G), Graph(Graph), Reverse(Reverse) {}

  /// A chain ends with one of \p Goals, whose To is not looked at. Every node
  /// that it passes through satisfies \p MayPass.
  void aim(std::vector<Digraph::Edge> Goals,
           function_ref<bool(uint32_t Node)> MayPass);

  /// Until the next aim(), a shorter chain beats an unconditional one.
  void preferShortest() { Certain = Any; }

  /// The hops on the shortest chain from \p Node, possible or not; 0 if none.
  uint32_t hopsFrom(uint32_t Node) const { return Any[Node].Length; }

  /// Whether there is a chain from \p Node, possible or not.
  bool leadsOn(uint32_t Node) const { return Any[Node].Length != 0; }

  /// Finds a chain that starts with \p First, which leads to \p Node: a
  /// shortest unconditional one if there is any, else a short possible one.
  /// Unknown if the search was cut off.
  Truth find(IncludeId First, uint32_t Node, IncludeChain &Result);

  /// Roughly how many edges have been looked at.
  uint64_t work() const { return Work; }

private:
  /// The way on from a node: how many hops remain, and the first of them.
  struct Step {
    uint32_t Length = 0, Next = 0;
    IncludeId Hop = 0;
  };

  void measure(std::vector<Step> &Steps, bool CertainOnly,
               function_ref<bool(uint32_t)> MayPass);
  void follow(ArrayRef<Step> Steps, uint32_t Node,
              std::vector<IncludeId> &Hops) const;
  Truth search(IncludeId First, uint32_t Node, const Unit *Within,
               IncludeChain &Result);
  Truth findInUnits(uint32_t Node, IncludeChain &Result);

  const IncludeGraph &G;
  const Digraph &Graph, &Reverse;
  /// Sorted by From.
  std::vector<Digraph::Edge> Goals;
  std::vector<Step> Any, Certain;
  uint64_t Work = 0;
};

} // namespace inclint

#endif // INCLINT_STRUCTURE_PATHFINDER_H
