// Doxygen numbers nodes in depth-first preorder, and Graphviz writes them in
// the order of (m, v), where m is the lowest-numbered node with an edge to v.
// That m is an ancestor of v in the search and is drawn above it, which leaves
// few candidates; the order then rules out most of those.

#include "Basic/LLVM.h"
#include "Graph/MapRecord.h"
#include "Maps/Document.h"

namespace inclint::maps {
namespace {

constexpr uint32_t Unknown = LayoutNode::Unknown, RootNumber = 1;
/// How far the centres of boxes in one row may differ.
constexpr uint32_t RowTolerance = 3;
/// The least depth that has room for the root and one more row above it.
constexpr uint32_t SecondRowDepth = 150;
/// Bounds the work on a map that is one long chain.
constexpr size_t MostCandidates = size_t(1) << 22;

class Solver {
public:
  Solver(MutableArrayRef<LayoutNode> Nodes, ArrayRef<uint32_t> Lost,
         uint32_t TopRow)
      : Nodes(Nodes), TopRow(TopRow) {
    for (uint32_t I = 0; I < Nodes.size(); ++I)
      if (Nodes[I].Number)
        ByNumber.emplace_back(Nodes[I].Number, I);
    for (uint32_t Number : Lost)
      ByNumber.emplace_back(Number, Unknown);
    llvm::sort(ByNumber);
  }

  /// \p AnyParent lets a node without a link have edges of its own.
  bool solve(bool AnyParent) {
    if (!listCandidates(AnyParent) || !pruneForwards() || !pruneBackwards())
      return false;
    for (size_t I = 0; I < Nodes.size(); ++I) {
      if (!Nodes[I].Number)
        continue;
      assert(Ranges[I].first < Ranges[I].second && "pruning left a candidate");
      uint32_t Lowest = Pool[Ranges[I].first];
      bool Only = Ranges[I].second - Ranges[I].first == 1;
      Nodes[I].Direct = Lowest != RootNumber ? Directness::No
                        : Only               ? Directness::Yes
                                             : Directness::Maybe;
      if (Only)
        Nodes[I].Parent =
            Lowest == RootNumber
                ? LayoutNode::Root
                : llvm::lower_bound(ByNumber, std::pair(Lowest, 0U))->second;
    }
    return true;
  }

private:
  bool listCandidates(bool AnyParent) {
    Pool.clear();
    Ranges.assign(Nodes.size(), {});
    // Numbers with their depths. One of unknown depth can never be ruled out.
    SmallVector<std::pair<uint32_t, uint32_t>, 32> Stack;
    for (auto [Number, Index] : ByNumber) {
      uint32_t Depth = Index == Unknown ? Unknown : Nodes[Index].Depth;
      if (Depth != Unknown)
        llvm::erase_if(Stack, [&](const auto &Above) {
          return Above.second != Unknown &&
                 Above.second + RowTolerance >= Depth;
        });
      if (Index != Unknown) {
        Ranges[Index].first = Pool.size();
        Pool.push_back(RootNumber);
        if (Depth > TopRow)
          for (const auto &Above : Stack)
            Pool.push_back(Above.first);
        Ranges[Index].second = Pool.size();
      }
      if (Index == Unknown || AnyParent || Nodes[Index].Linked)
        Stack.emplace_back(Number, Depth);
      if (Pool.size() > MostCandidates || Stack.size() > MostCandidates >> 10)
        return false;
    }
    return true;
  }

  bool pruneForwards() {
    std::pair<uint32_t, uint32_t> Least{0, 0};
    for (size_t I = 0; I < Nodes.size(); ++I) {
      if (!Nodes[I].Number)
        continue;
      auto &[Begin, End] = Ranges[I];
      while (Begin != End && std::pair(Pool[Begin], Nodes[I].Number) <= Least)
        ++Begin;
      if (Begin == End)
        return false;
      Least = {Pool[Begin], Nodes[I].Number};
    }
    return true;
  }

  bool pruneBackwards() {
    std::pair<uint32_t, uint32_t> Most{Unknown, Unknown};
    for (size_t I = Nodes.size(); I--;) {
      if (!Nodes[I].Number)
        continue;
      auto &[Begin, End] = Ranges[I];
      while (Begin != End && std::pair(Pool[End - 1], Nodes[I].Number) >= Most)
        --End;
      if (Begin == End)
        return false;
      Most = {Pool[End - 1], Nodes[I].Number};
    }
    return true;
  }

  MutableArrayRef<LayoutNode> Nodes;
  /// The greatest depth at which only the root can be above a node.
  uint32_t TopRow;
  /// Numbers with their indices in Nodes.
  SmallVector<std::pair<uint32_t, uint32_t>, 128> ByNumber;
  /// Each node's candidates for m are a rising range of Pool.
  SmallVector<uint32_t, 512> Pool;
  SmallVector<std::pair<uint32_t, uint32_t>, 128> Ranges;
};

} // namespace

void recoverEdges(MutableArrayRef<LayoutNode> Nodes, ArrayRef<uint32_t> Lost,
                  bool Complete) {
  uint32_t Highest = Unknown;
  bool Numbered = false, Placed = Complete && Lost.empty();
  for (const LayoutNode &N : Nodes) {
    Highest = std::min(Highest, N.Depth);
    Numbered |= N.Number != 0;
    Placed &= N.Depth != Unknown;
  }
  // Lost nodes may have made up the top row, unless there is no room for them.
  bool TopKnown = Highest < SecondRowDepth || (Placed && Highest != Unknown);
  uint32_t TopRow = TopKnown ? Highest + RowTolerance : 0;
  Solver Search(Nodes, Lost, TopRow);
  // Lower rows must hang from something in the top one.
  bool LinkedParents = !Placed || llvm::any_of(Nodes, [&](const LayoutNode &N) {
    return N.Linked && N.Depth <= TopRow;
  });
  bool Ordered =
      !Numbered || (Complete && ((LinkedParents && Search.solve(false)) ||
                                 Search.solve(true)));

  // Without numbers this much still holds: the top row hangs from the root,
  // and the root's own nodes come before all others.
  bool Direct = false;
  for (LayoutNode &N : llvm::reverse(Nodes)) {
    Direct = N.Depth <= TopRow || (Direct && Ordered);
    if (Direct) {
      N.Direct = Directness::Yes;
      N.Parent = LayoutNode::Root;
    }
  }
}

} // namespace inclint::maps
