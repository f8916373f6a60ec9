// The greedy heuristic of Eades, Lin and Smyth: peel off sinks and sources, and
// when there are none, the node whose outgoing weight most exceeds its
// incoming. Edges that point backwards in that order break every cycle. Each is
// then put back if that closes none, for as long as a budget lasts.

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include <queue>

namespace inclint {
namespace {

using Edge = Digraph::Edge;

/// Searches from both ends at once, which in a large tangle looks at about the
/// square root of what one end would.
class BidirectionalSearch {
public:
  explicit BidirectionalSearch(const Digraph &Graph)
      : Graph(Graph), SeenBy(Graph.size()) {
    std::vector<Edge> Turned;
    for (const Edge &E : Graph.edges())
      Turned.push_back({E.To, E.From, Graph.indexOf(E)});
    Reverse = Digraph(Graph.size(), std::move(Turned));
  }

  /// Whether edges that are not \p Cut lead from \p From to \p To. Once the
  /// budget is spent, they are taken to.
  bool mayLead(uint32_t From, uint32_t To, const std::vector<bool> &Cut);

private:
  const Digraph &Graph;
  /// Its labels are the indices of the edges in Graph.
  Digraph Reverse;
  /// Twice the number of the search, plus the end that it came from.
  std::vector<uint32_t> SeenBy;
  uint32_t Search = 0;
  int64_t Budget = 4'000'000 + 128 * Graph.edges().size();
};

bool BidirectionalSearch::mayLead(uint32_t From, uint32_t To,
                                  const std::vector<bool> &Cut) {
  Search += 2;
  std::vector<uint32_t> Queue[2] = {{From}, {To}};
  size_t Done[2] = {};
  SeenBy[From] = Search;
  SeenBy[To] = Search + 1;
  while (Done[0] < Queue[0].size() && Done[1] < Queue[1].size()) {
    bool Back = Queue[1].size() < Queue[0].size();
    for (const Edge &E :
         (Back ? Reverse : Graph).edgesFrom(Queue[Back][Done[Back]++])) {
      if (--Budget < 0)
        return true;
      if (Cut[Back ? E.Label : Graph.indexOf(E)])
        continue;
      if (SeenBy[E.To] == Search + !Back)
        return true;
      if (std::exchange(SeenBy[E.To], Search + Back) < Search)
        Queue[Back].push_back(E.To);
    }
  }
  return From == To;
}

} // namespace

std::vector<uint32_t> orderNodes(const Digraph &Graph, EdgeWeight Weight) {
  Digraph Reverse = Graph.reversed();
  std::vector<int64_t> Out(Graph.size()), In(Graph.size());
  std::vector<bool> Gone(Graph.size());
  // Sinks, then sources, then by surplus; a tie cuts the earliest edge.
  using Rank = std::tuple<int, int64_t, int64_t, uint32_t>;
  auto RankOf = [&](uint32_t Node) -> Rank {
    ArrayRef<Edge> Entering = Reverse.edgesFrom(Node);
    return {Out[Node] == 0 ? 2 : In[Node] == 0, Out[Node] - In[Node],
            Entering.empty() ? 0 : -int64_t(Entering[0].Label), Node};
  };
  for (const Edge &E : Graph.edges())
    if (E.From != E.To) {
      Out[E.From] += Weight(E);
      In[E.To] += Weight(E);
    }
  std::priority_queue<Rank> Queue;
  for (uint32_t Node = 0; Node < Graph.size(); ++Node)
    Queue.push(RankOf(Node));
  std::vector<uint32_t> Order(Graph.size());
  for (size_t Front = 0, Back = Order.size(); Front < Back;) {
    Rank Top = Queue.top();
    Queue.pop();
    uint32_t Node = std::get<3>(Top);
    if (Gone[Node] || Top != RankOf(Node))
      continue;
    Gone[Node] = true;
    Order[Out[Node] == 0 ? --Back : Front++] = Node;
    for (const Edge &E : Graph.edgesFrom(Node))
      if (!Gone[E.To]) {
        In[E.To] -= Weight(E);
        Queue.push(RankOf(E.To));
      }
    for (const Edge &E : Reverse.edgesFrom(Node))
      if (!Gone[E.To]) {
        Out[E.To] -= Weight({E.To, E.From, E.Label});
        Queue.push(RankOf(E.To));
      }
  }
  return Order;
}

std::vector<uint32_t> feedbackArcs(const Digraph &Graph, EdgeWeight Weight) {
  std::vector<uint32_t> Place(Graph.size());
  uint32_t Next = 0;
  for (uint32_t Node : orderNodes(Graph, Weight))
    Place[Node] = Next++;
  std::vector<bool> Cut(Graph.edges().size());
  std::vector<const Edge *> Backward;
  for (const Edge &E : Graph.edges())
    if ((Cut[Graph.indexOf(E)] = Place[E.From] >= Place[E.To]))
      Backward.push_back(&E);
  llvm::stable_sort(Backward, [&](const Edge *A, const Edge *B) {
    return Weight(*A) > Weight(*B);
  });

  BidirectionalSearch Paths(Graph);
  std::vector<uint32_t> Labels;
  for (const Edge *Candidate : Backward) {
    if (Paths.mayLead(Candidate->To, Candidate->From, Cut))
      Labels.push_back(Candidate->Label);
    else
      Cut[Graph.indexOf(*Candidate)] = false;
  }
  llvm::sort(Labels);
  return Labels;
}

} // namespace inclint
