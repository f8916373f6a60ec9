#include "Graph/Dominators.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "gtest/gtest.h"
#include <map>
#include <random>

namespace inclint {
namespace {

/// For each node, its dominator and its bridge.
auto byNode(ArrayRef<Dominators::Reached> Order) {
  std::map<uint32_t, std::pair<uint32_t, uint32_t>> Tree;
  for (const Dominators::Reached &At : Order)
    Tree[At.Node] = {Order[At.Dominator].Node, At.Bridge};
  return Tree;
}

TEST(Dominators, BothWaysAgree) {
  std::mt19937 Random(1);
  size_t Compared = 0, Declined = 0;
  for (unsigned Round = 0; Round < 60; ++Round) {
    uint32_t Size = 2 + Random() % 150, Span = 1 + Random() % Size;
    std::vector<Digraph::Edge> Edges;
    for (uint32_t Label = Random() % (4 * Size); Label; --Label)
      if (uint32_t From = Random() % Size, To = From + 1 + Random() % Span;
          To < Size || Random() % 100 == 0)
        Edges.push_back({From, To % Size, Label});
    Digraph Graph(Size, Edges);
    Dominators General(Graph);
    AcyclicDominators Quick(Graph);
    for (uint32_t Root = 0; Root < Size; ++Root) {
      ArrayRef<Dominators::Reached> Order = Quick.run(Root);
      ++(Order.empty() ? Declined : Compared);
      if (!Order.empty()) {
        ASSERT_EQ(byNode(Order), byNode(General.run(Root)));
      }
    }
  }
  EXPECT_GT(Compared, 2000U);
  EXPECT_GT(Declined, 0U);
}

} // namespace
} // namespace inclint
