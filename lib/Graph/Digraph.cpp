#include "Graph/Digraph.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseMap.h"
#include <numeric>

namespace inclint {

Digraph::Digraph(uint32_t Nodes, std::vector<Edge> Given) : Starts(Nodes + 1) {
  bool Sorted = true;
  uint32_t Last = 0;
  for (const Edge &E : Given) {
    assert(E.From < Nodes && "an edge starts at a node");
    ++Starts[E.From + 1];
    Sorted &= Last <= E.From;
    Last = E.From;
  }
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  if (Sorted) {
    Edges = std::move(Given);
    return;
  }
  Edges.resize(Given.size());
  std::vector<uint32_t> Next = Starts;
  for (const Edge &E : Given)
    Edges[Next[E.From]++] = E;
}

Digraph Digraph::reversed() const {
  std::vector<Edge> Turned = Edges;
  for (Edge &E : Turned)
    std::swap(E.From, E.To);
  return {size(), std::move(Turned)};
}

Digraph Digraph::filtered(function_ref<bool(const Edge &)> Keep) const {
  std::vector<Edge> Kept;
  Kept.reserve(Edges.size());
  llvm::copy_if(Edges, std::back_inserter(Kept), Keep);
  return {size(), std::move(Kept)};
}

std::vector<bool> Digraph::reachableFrom(ArrayRef<uint32_t> Roots) const {
  GraphSearch Search;
  Search.run(*this, Roots, [](const Edge &) { return true; });
  return std::move(Search.Found);
}

std::vector<uint32_t> Digraph::shortestPath(uint32_t From, uint32_t To) const {
  llvm::DenseMap<uint32_t, const Edge *> EnteredBy{{From, nullptr}};
  std::vector<uint32_t> Queue{From}, Labels;
  for (size_t Next = 0; !EnteredBy.count(To); ++Next) {
    assert(Next < Queue.size() && "From does not reach To");
    for (const Edge &E : edgesFrom(Queue[Next]))
      if (EnteredBy.try_emplace(E.To, &E).second)
        Queue.push_back(E.To);
  }
  for (; To != From; To = EnteredBy[To]->From)
    Labels.push_back(EnteredBy[To]->Label);
  std::reverse(Labels.begin(), Labels.end());
  return Labels;
}

Digraph fileGraph(const IncludeGraph &G) {
  std::vector<Digraph::Edge> Edges;
  Edges.reserve(G.Includes.size());
  for (const Include &I : G.Includes)
    if (I.To != NoFile)
      Edges.push_back({I.From, I.To, G.idOf(I)});
  return {static_cast<uint32_t>(G.Files.size()), std::move(Edges)};
}

Subgraph::Subgraph(const IncludeGraph &G, ArrayRef<IncludeId> Includes) {
  std::vector<Digraph::Edge> Edges;
  for (IncludeId Id : Includes) {
    const Include &I = G.Includes[Id];
    if (I.To == NoFile)
      continue;
    Edges.push_back({I.From, I.To, Id});
    if (Edges.size() == 1 || Edges[Edges.size() - 2].From != I.From)
      Files.push_back(I.From);
    Files.push_back(I.To);
  }
  sortUnique(Files);
  for (Digraph::Edge &E : Edges)
    E = {nodeOf(E.From), nodeOf(E.To), E.Label};
  Graph = Digraph(Files.size(), std::move(Edges));
}

} // namespace inclint
