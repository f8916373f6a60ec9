// The graph algorithms against plain searches, on seeded random graphs.

#include "Basic/LLVM.h"
#include "Graph/Closure.h"
#include "Graph/Digraph.h"
#include "System/Parallel.h"
#include "gtest/gtest.h"
#include <random>

using namespace inclint;

namespace {

/// One edge in \p Forwardness, at most, points back.
Digraph randomGraph(std::mt19937 &Random, uint32_t Nodes,
                    uint32_t Forwardness) {
  std::vector<Digraph::Edge> Edges;
  for (uint32_t Label = 0, Count = Random() % (3 * Nodes); Label < Count;
       ++Label) {
    uint32_t From = Random() % Nodes, To = Random() % Nodes;
    if (From > To && Random() % Forwardness)
      std::swap(From, To);
    Edges.push_back({From, To, Label});
  }
  return {Nodes, std::move(Edges)};
}

TEST(FeedbackArcs, BreakEveryCycleAndNoneIsSpare) {
  std::mt19937 Random(1);
  for (int Round = 0; Round < 2000; ++Round) {
    Digraph Graph = randomGraph(Random, 1 + Random() % 30, 1 + Random() % 4);
    std::vector<uint32_t> Cuts =
        feedbackArcs(Graph, [](const Digraph::Edge &E) -> int64_t {
          return 1 + E.Label % 3;
        });
    Digraph Rest = Graph.filtered([&](const Digraph::Edge &E) {
      return !llvm::is_contained(Cuts, E.Label);
    });
    for (const Digraph::Edge &E : Graph.edges())
      ASSERT_EQ(Rest.reachableFrom(E.To)[E.From],
                llvm::is_contained(Cuts, E.Label));
  }
}

TEST(StrongComponents, HoldTheNodesThatReachEachOther) {
  std::mt19937 Random(2);
  for (int Round = 0; Round < 500; ++Round) {
    Digraph Graph = randomGraph(Random, 1 + Random() % 20, 2);
    StrongComponents Parts(Graph);
    for (uint32_t A = 0; A < Graph.size(); ++A)
      for (uint32_t B = 0; B < Graph.size(); ++B)
        ASSERT_EQ(Parts.Of[A] == Parts.Of[B],
                  Graph.reachableFrom(A)[B] && Graph.reachableFrom(B)[A]);
  }
}

TEST(Closure, EqualsASearchFromEachNode) {
  std::mt19937 Random(3);
  setThreadCount(3);
  for (uint32_t Nodes : {1, 7, 64, 513, 700, 4000, 4000}) {
    Digraph Graph = randomGraph(Random, Nodes, 20);
    auto WeightOf = [](uint32_t Node) -> uint64_t { return Node * 7 + 1; };
    std::vector<Closure> Sizes = measureClosures(Graph, WeightOf);
    for (uint32_t Node = 0; Node < Nodes; ++Node) {
      std::vector<bool> Reached = Graph.reachableFrom(Node);
      uint64_t Weight = 0;
      for (uint32_t Other = 0; Other < Nodes; ++Other)
        Weight += Reached[Other] ? WeightOf(Other) : 0;
      ASSERT_EQ(Sizes[Node].Count + 1,
                static_cast<uint32_t>(llvm::count(Reached, true)));
      ASSERT_EQ(Sizes[Node].Weight, Weight);
    }
  }
}

} // namespace
