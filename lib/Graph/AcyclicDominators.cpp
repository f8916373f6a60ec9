// In topological order, all edges into a node are seen before those out of it.
// Its dominator is the nearest one common to their starts, and an edge that is
// the only one is a bridge.

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/Dominators.h"
#include "Graph/StrongComponents.h"

namespace inclint {

AcyclicDominators::AcyclicDominators(const Digraph &Graph)
    : RankOf(Graph.size(), None), NodeAt(Graph.size()),
      Candidates(Graph.size()), Waiting(Graph.size() / 64 + 1) {
  StrongComponents Parts(Graph);
  std::vector<uint32_t> OnCycles;
  for (const Digraph::Edge &E : Graph.edges())
    if (Parts.onCycle(E))
      OnCycles.push_back(E.From);
  std::vector<bool> ReachesCycle = Graph.reversed().reachableFrom(OnCycles);
  for (uint32_t Node = 0; Node < Graph.size(); ++Node)
    if (!ReachesCycle[Node])
      NodeAt[RankOf[Node] = Parts.Count - 1 - Parts.Of[Node]] = Node;
  std::vector<Digraph::Edge> Edges;
  for (const Digraph::Edge &E : Graph.edges())
    if (!ReachesCycle[E.From])
      Edges.push_back({RankOf[E.From], RankOf[E.To], E.Label});
  Ranked = Digraph(Graph.size(), std::move(Edges));
}

/// The nearest place that dominates both, unless the budget runs out.
uint32_t AcyclicDominators::nearestAbove(uint32_t A, uint32_t B) {
  while (A != B && --Budget > 0)
    (A > B ? A : B) = Order[std::max(A, B)].Dominator;
  return A;
}

ArrayRef<Dominators::Reached> AcyclicDominators::run(uint32_t Root) {
  constexpr int64_t StepsPerNode = 32;
  uint32_t First = RankOf[Root];
  if (First == None)
    return {};
  Order.clear();
  Budget = 1024;
  Candidates[First] = {0, 0, None};
  Waiting[First / 64] = uint64_t(1) << First % 64;
  for (size_t Word = First / 64, Left = 1; Left;) {
    if (!Waiting[Word]) {
      ++Word;
      continue;
    }
    uint32_t Rank = Word * 64 + lowestBit(Waiting[Word]), Place = Order.size();
    Waiting[Word] &= Waiting[Word] - 1;
    --Left;
    Budget += Budget > 0 ? StepsPerNode : 0;
    Candidate Own = std::exchange(Candidates[Rank], {});
    Order.push_back({NodeAt[Rank], Own.Dominator, Own.Bridge});
    uint32_t Top = Own.Dominator ? Own.Top : Place;
    for (const Digraph::Edge &E : Ranked.edgesFrom(Rank)) {
      Candidate &Next = Candidates[E.To];
      if (Next.Top == Top) {
        Next = {Top, nearestAbove(Next.Dominator, Place), None};
        continue;
      }
      // All ones or none, since a branch here could not be predicted.
      uint32_t IsNew = -uint32_t(Next.Top == None);
      Next = {Top & IsNew, Place & IsNew, E.Label | ~IsNew};
      Waiting[E.To / 64] |= uint64_t(1) << E.To % 64;
      Left += IsNew & 1;
    }
  }
  return Budget > 0 ? ArrayRef(Order) : ArrayRef<Dominators::Reached>();
}

} // namespace inclint
