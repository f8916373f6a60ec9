// The greedy heuristic of Eades, Lin and Smyth: peel off sinks and sources, and
// when there are none, the node whose outgoing weight most exceeds its
// incoming. Edges that point backwards in that order break every cycle. Each is
// then put back if that closes none, for as long as a budget lasts.

#include "Graph/FeedbackArcs.h"
#include "Basic/LLVM.h"
#include <queue>

namespace inclint {
namespace {

using Edge = Digraph::Edge;

class Peeler {
public:
  Peeler(const Digraph &Graph, EdgeWeight Weight)
      : Graph(Graph), Reverse(Graph.reversed()), Weight(Weight),
        Out(Graph.size()), In(Graph.size()), Gone(Graph.size()) {}

  std::vector<uint32_t> run();

private:
  /// Sinks, then sources, then by surplus; a tie cuts the earliest edge.
  using Rank = std::tuple<int, int64_t, int64_t, uint32_t>;

  Rank rankOf(uint32_t Node) const {
    ArrayRef<Edge> Entering = Reverse.edgesFrom(Node);
    return {Out[Node] == 0 ? 2 : In[Node] == 0, Out[Node] - In[Node],
            Entering.empty() ? 0 : -int64_t(Entering[0].Label), Node};
  }

  const Digraph &Graph;
  Digraph Reverse;
  EdgeWeight Weight;
  std::vector<int64_t> Out, In;
  std::vector<bool> Gone;
};

std::vector<uint32_t> Peeler::run() {
  for (const Edge &E : Graph.edges())
    if (E.From != E.To) {
      Out[E.From] += Weight(E);
      In[E.To] += Weight(E);
    }
  std::priority_queue<Rank> Queue;
  for (uint32_t Node = 0; Node < Graph.size(); ++Node)
    Queue.push(rankOf(Node));
  std::vector<uint32_t> Order(Graph.size());
  for (size_t Front = 0, Back = Order.size(); Front < Back;) {
    Rank Top = Queue.top();
    Queue.pop();
    uint32_t Node = std::get<3>(Top);
    if (Gone[Node] || Top != rankOf(Node))
      continue;
    Gone[Node] = true;
    Order[Out[Node] == 0 ? --Back : Front++] = Node;
    for (const Edge &E : Graph.edgesFrom(Node))
      if (!Gone[E.To]) {
        In[E.To] -= Weight(E);
        Queue.push(rankOf(E.To));
      }
    for (const Edge &E : Reverse.edgesFrom(Node))
      if (!Gone[E.To]) {
        Out[E.To] -= Weight({E.To, E.From, E.Label});
        Queue.push(rankOf(E.To));
      }
  }
  return Order;
}

} // namespace

std::vector<uint32_t> orderNodes(const Digraph &Graph, EdgeWeight Weight) {
  return Peeler(Graph, Weight).run();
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

  int64_t Budget = 50'000'000;
  std::vector<const Edge *> SeenFor(Graph.size());
  std::vector<uint32_t> Labels, Pending;
  for (const Edge *Candidate : Backward) {
    Pending.assign(1, Candidate->To);
    SeenFor[Candidate->To] = Candidate;
    for (size_t I = 0; I < Pending.size() &&
                       SeenFor[Candidate->From] != Candidate && Budget > 0;
         ++I)
      for (const Edge &E : Graph.edgesFrom(Pending[I])) {
        --Budget;
        if (!Cut[Graph.indexOf(E)] &&
            std::exchange(SeenFor[E.To], Candidate) != Candidate)
          Pending.push_back(E.To);
      }
    if (SeenFor[Candidate->From] == Candidate || Budget <= 0)
      Labels.push_back(Candidate->Label);
    else
      Cut[Graph.indexOf(*Candidate)] = false;
  }
  llvm::sort(Labels);
  return Labels;
}

} // namespace inclint
