// Tarjan's algorithm, with an explicit stack.

#include "Graph/StrongComponents.h"
#include "Basic/LLVM.h"

namespace inclint {

static constexpr uint32_t Unset = ~uint32_t(0);

StrongComponents::StrongComponents(const Digraph &Graph)
    : Of(Graph.size(), Unset) {
  struct Frame {
    uint32_t Node, Low;
    ArrayRef<Digraph::Edge> Rest;
  };
  std::vector<Frame> Path;
  std::vector<uint32_t> Order(Graph.size(), Unset), Open;
  uint32_t Visited = 0;
  auto Enter = [&](uint32_t Node) {
    Order[Node] = Visited;
    Path.push_back({Node, Visited++, Graph.edgesFrom(Node)});
    Open.push_back(Node);
  };

  for (uint32_t Root = 0; Root < Graph.size(); ++Root) {
    if (Order[Root] == Unset)
      Enter(Root);
    while (!Path.empty()) {
      Frame &Top = Path.back();
      if (!Top.Rest.empty()) {
        uint32_t Next = Top.Rest.front().To;
        Top.Rest = Top.Rest.drop_front();
        if (Order[Next] == Unset)
          Enter(Next);
        else if (Of[Next] == Unset)
          Top.Low = std::min(Top.Low, Order[Next]);
        continue;
      }
      Frame Done = Top;
      assert(Done.Low <= Order[Done.Node] && "a low link never rises");
      Path.pop_back();
      if (Done.Low != Order[Done.Node]) {
        Path.back().Low = std::min(Path.back().Low, Done.Low);
        continue;
      }
      for (; Of[Done.Node] == Unset; Open.pop_back())
        Of[Open.back()] = Count;
      ++Count;
    }
  }
}

std::vector<std::vector<uint32_t>>
StrongComponents::tangles(const Digraph &Graph) const {
  std::vector<std::vector<uint32_t>> Tangles;
  std::vector<uint32_t> Slot(Count, Unset);
  for (const Digraph::Edge &E : Graph.edges()) {
    if (!onCycle(E))
      continue;
    uint32_t &Index = Slot[Of[E.From]];
    if (Index == Unset) {
      Index = Tangles.size();
      Tangles.emplace_back();
    }
    Tangles[Index].push_back(E.Label);
  }
  return Tangles;
}

} // namespace inclint
