#include "Uses/Precedents.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/Digraph.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/WorkLimits.h"
#include <mutex>

namespace inclint::uses {

/// Goes by the graph alone, so that the answer does not depend on which files a
/// run has loaded.
Precedents::Neighbours Precedents::find(NodeId Header) const {
  std::vector<bool> Reaches = Headers.includers().reachableFrom(Header);
  NodeMarks Before(Headers.size()), After(Headers.size()),
      Entered(Headers.size()), Here(Headers.size());
  Neighbours Result;
  std::vector<std::pair<NodeId, ArrayRef<Digraph::Edge>>> Stack;
  size_t Work = 0;
  for (NodeId Unit = 0; Unit < Headers.size() && Work < most::PrecedentSteps;
       ++Unit) {
    if (!Reaches[Unit] || Headers.isIncluded(Unit) || !Headers[Unit].isOwn() ||
        Headers[Unit].Source->Kind != FileKind::Source)
      continue;
    Entered.clear();
    Here.clear();
    for (Stack = {{Unit, Headers.includes().edgesFrom(Unit)}}; !Stack.empty();
         ++Work) {
      auto &[Node, Left] = Stack.back();
      if (Left.empty()) {
        (Entered.contains(Header) ? After : Here).add(Node);
        Stack.pop_back();
      } else if (NodeId To = std::exchange(Left, Left.drop_front())[0].To;
                 Entered.add(To)) {
        Stack.emplace_back(To, Headers.includes().edgesFrom(To));
      }
    }
    Before.add(Here);
    Entered.clear();
    Here.findIn(Result.HasUnits ? Result.AlwaysBefore : Here.freeze(),
                [&](NodeId N) { return Entered.add(N), false; });
    Result.AlwaysBefore = Entered.freeze();
    Result.HasUnits = true;
  }
  Result.Before = Before.freeze();
  Result.After = After.freeze();
  return Result;
}

const Precedents::Neighbours &Precedents::of(NodeId Header) const {
  std::unique_lock Lock(Adding);
  Entry &E = Known[Header];
  Lock.unlock();
  std::call_once(E.Once, [&] { E.Found = find(Header); });
  return E.Found;
}

} // namespace inclint::uses
