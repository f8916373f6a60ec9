// Only within a strong component is there a choice to make. A small one is
// solved exactly, by dynamic programming over its subsets. A large one starts
// from the greedy order, and moves one group at a time while that helps.

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/StrongComponents.h"
#include "Structure/GroupGraph.h"
#include "Structure/Membership.h"
#include <numeric>

namespace inclint {
namespace {

/// Includes[A][B] counts those from A to B.
using Matrix = std::vector<std::vector<int64_t>>;

std::vector<uint32_t> orderExactly(const Matrix &Includes) {
  // For each set of groups at the top: the fewest includes that point up into
  // it, and which of them is then lowest.
  uint32_t Size = Includes.size(), All = (1U << Size) - 1;
  std::vector<std::pair<int64_t, uint32_t>> Best(All + 1, {INT64_MAX, 0});
  Best[0].first = 0;
  for (uint32_t Top = 0; Top < All; ++Top)
    for (uint32_t Left = All & ~Top; Left; Left &= Left - 1) {
      uint32_t Next = lowestBit(Left), Both = Top | 1U << Next;
      int64_t Up = Best[Top].first;
      for (uint32_t Below = All & ~Both; Below; Below &= Below - 1)
        Up += Includes[lowestBit(Below)][Next];
      Best[Both] = std::min(Best[Both], {Up, Next});
    }
  std::vector<uint32_t> Order(Size);
  for (uint32_t Top = All; Top; Top &= ~(1U << Best[Top].second))
    Order[--Size] = Best[Top].second;
  return Order;
}

std::vector<uint32_t> orderByMoves(const Matrix &Includes) {
  constexpr unsigned MostRounds = 20;
  std::vector<uint32_t> Order(Includes.size());
  std::iota(Order.begin(), Order.end(), 0);
  bool Moved = true;
  for (unsigned Round = 0; Round < MostRounds && std::exchange(Moved, false);
       ++Round)
    for (uint32_t Group = 0; Group < Includes.size(); ++Group) {
      size_t From = llvm::find(Order, Group) - Order.begin();
      Order.erase(Order.begin() + From);
      // What each place costs, against the top one.
      std::vector<int64_t> Up{0};
      for (uint32_t Other : Order)
        Up.push_back(Up.back() + Includes[Group][Other] -
                     Includes[Other][Group]);
      size_t To = std::min_element(Up.begin(), Up.end()) - Up.begin();
      Moved |= Up[To] < Up[From];
      Order.insert(Order.begin() + (Up[To] < Up[From] ? To : From), Group);
    }
  return Order;
}

} // namespace

std::vector<uint32_t> orderAsLayers(const GroupGraph &Groups) {
  constexpr size_t MostExact = 18, MostMoved = 2000;
  auto Weight = [&](const Digraph::Edge &E) -> int64_t {
    return Groups.Includes[E.Label].size();
  };
  StrongComponents Parts(Groups.Graph);
  std::vector<std::vector<uint32_t>> Members(Parts.Count);
  std::vector<uint32_t> Place(Groups.Graph.size()), Order;
  for (uint32_t Node : orderNodes(Groups.Graph, Weight)) {
    Place[Node] = Members[Parts.Of[Node]].size();
    Members[Parts.Of[Node]].push_back(Node);
  }
  for (const std::vector<uint32_t> &Part : llvm::reverse(Members)) {
    if (Part.size() > MostMoved) {
      llvm::append_range(Order, Part);
      continue;
    }
    Matrix Includes(Part.size(), std::vector<int64_t>(Part.size()));
    for (uint32_t Node : Part)
      for (const Digraph::Edge &E : Groups.Graph.edgesFrom(Node))
        if (Parts.onCycle(E))
          Includes[Place[E.From]][Place[E.To]] = Weight(E);
    for (uint32_t Index : Part.size() <= MostExact ? orderExactly(Includes)
                                                   : orderByMoves(Includes))
      Order.push_back(Part[Index]);
  }
  return Order;
}

std::vector<std::vector<uint32_t>> packIntoLevels(const GroupGraph &Groups,
                                                  ArrayRef<uint32_t> Order) {
  // A height of 0 marks a group that is higher in the order.
  std::vector<uint32_t> Height(Order.size());
  std::vector<bool> IsUsed(Order.size());
  uint32_t Top = 0;
  for (uint32_t Node : llvm::reverse(Order)) {
    uint32_t Below = 0;
    for (const Digraph::Edge &E : Groups.Graph.edgesFrom(Node)) {
      Below = std::max(Below, Height[E.To]);
      IsUsed[E.To] = true;
    }
    Top = std::max(Top, Height[Node] = Below + 1);
  }
  std::vector<std::vector<uint32_t>> Levels(Top);
  for (uint32_t Node = 0; Node < Order.size(); ++Node)
    Levels[IsUsed[Node] ? Top - Height[Node] : 0].push_back(Node);
  return Levels;
}

} // namespace inclint
