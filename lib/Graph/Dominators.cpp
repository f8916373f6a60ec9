// Semi-NCA: semidominators as Lengauer and Tarjan find them, and then each
// immediate dominator as the nearest ancestor at or above the semidominator.
// The edge by which the search entered a node is a bridge if every other edge
// into that node comes from one that it dominates.

#include "Graph/Dominators.h"
#include "Basic/LLVM.h"

namespace inclint {

void Dominators::search(uint32_t Root, function_ref<bool(uint32_t)> Keep,
                        ArrayRef<Digraph::Edge> More) {
  for (const Reached &Old : Order)
    PlaceOf[Old.Node] = None;
  Order.clear();
  Work.clear();
  InEdges.clear();
  auto Enter = [&](uint32_t Node, uint32_t Parent, uint32_t Label) {
    uint32_t Place = PlaceOf[Node] = Order.size();
    Order.push_back({Node, Parent, Label});
    Work.push_back({Parent, Parent, Parent});
    Stack.emplace_back(Place, Graph.edgesFrom(Node));
  };
  Stack.emplace_back(0, More);
  Enter(Root, 0, None);
  while (!Stack.empty()) {
    auto &[From, Left] = Stack.back();
    if (Left.empty()) {
      Stack.pop_back();
      continue;
    }
    const Digraph::Edge &E = Left.front();
    Left = Left.drop_front();
    if (Keep && !Keep(E.Label))
      continue;
    if (uint32_t To = PlaceOf[E.To]; To == None)
      Enter(E.To, From, E.Label);
    else
      InEdges.push_back(
          {From, std::exchange(Work[To].LastInEdge, InEdges.size())});
  }
}

/// The lowest semidominator from \p Place up through the places from \p
/// FirstLinked on. Shortens that way for the next call.
uint32_t Dominators::lowestAbove(uint32_t Place, uint32_t FirstLinked) {
  for (; Work[Place].Ancestor >= FirstLinked; Place = Work[Place].Ancestor)
    Path.push_back(Place);
  for (; !Path.empty(); Path.pop_back()) {
    NodeInfo &Below = Work[Path.back()];
    Below.Lowest = std::min(Below.Lowest, Work[Place].Lowest);
    Below.Ancestor = Work[Place].Ancestor;
    Place = Path.back();
  }
  return Work[Place].Lowest;
}

void Dominators::findDominators() {
  for (uint32_t Place = Order.size() - 1; Place > 0; --Place) {
    uint32_t Semi = Work[Place].Semi;
    for (uint32_t A = Work[Place].LastInEdge; A != None;
         A = InEdges[A].Earlier) {
      uint32_t From = InEdges[A].From;
      Semi =
          std::min(Semi, From <= Place ? From : lowestAbove(From, Place + 1));
    }
    Work[Place].Semi = Work[Place].Lowest = Semi;
  }
  for (uint32_t Place = 1; Place < Order.size(); ++Place)
    for (uint32_t &Above = Order[Place].Dominator; Above > Work[Place].Semi;)
      Above = Order[Above].Dominator;
}

void Dominators::findBridges() {
  for (uint32_t Place = Order.size() - 1; Place > 0; --Place)
    Work[Order[Place].Dominator].Size += Work[Place].Size;
  for (uint32_t Place = 1; Place < Order.size(); ++Place) {
    NodeInfo &Above = Work[Order[Place].Dominator];
    Work[Place].Start = Above.Start + Above.Used;
    Above.Used += Work[Place].Size;
  }
  for (uint32_t Place = 1; Place < Order.size(); ++Place) {
    const NodeInfo &Here = Work[Place];
    for (uint32_t A = Here.LastInEdge; A != None; A = InEdges[A].Earlier)
      if (Work[InEdges[A].From].Start - Here.Start >= Here.Size) {
        Order[Place].Bridge = None;
        break;
      }
  }
}

ArrayRef<Dominators::Reached> Dominators::run(uint32_t Root,
                                              function_ref<bool(uint32_t)> Keep,
                                              ArrayRef<Digraph::Edge> More) {
  search(Root, Keep, More);
  findDominators();
  findBridges();
  return Order;
}

} // namespace inclint
