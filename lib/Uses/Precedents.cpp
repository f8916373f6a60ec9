#include "Uses/Precedents.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/Digraph.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/WorkLimits.h"

namespace inclint::uses {

/// Goes by the graph alone, so that the answer does not depend on which files a
/// run has loaded.
Precedents::Neighbours Precedents::find(NodeId Header) const {
  std::vector<bool> Reaches = Headers.includers().reachableFrom(Header);
  NodeMarks Before(Headers.size()), After(Headers.size()),
      Always(Headers.size()), Entered(Headers.size()), Here(Headers.size()),
      Open(Headers.size());
  // Unless a header leads to the one in question, only what it brings matters,
  // and not in what order. A link to unknown() need not be in the graph.
  auto IsTakenWhole = [&](NodeId N) {
    return (!Reaches[N] || Entered.contains(Header)) && Headers[N].IsLoaded &&
           !Reach[N].contains(Headers.unknown());
  };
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
    Entered.add(Unit);
    for (Stack = {{Unit, Headers.includes().edgesFrom(Unit)}};
         !Stack.empty();) {
      ArrayRef<Digraph::Edge> &Left = Stack.back().second;
      if (Left.empty()) {
        Stack.pop_back();
        continue;
      }
      NodeId To = std::exchange(Left, Left.drop_front())[0].To;
      if (Entered.contains(To))
        continue;
      if (To == Header) {
        Open.clear();
        for (const auto &Frame : Stack)
          Open.add(Frame.first);
        Here.add(Entered, Open);
      }
      if (IsTakenWhole(To)) {
        Entered.add(Reach[To]);
      } else {
        Entered.add(To);
        Stack.emplace_back(To, Headers.includes().edgesFrom(To));
      }
    }
    // A unit that is asked about itself is never entered.
    if (Unit == Header)
      Here.add(Entered);
    Before.add(Here);
    After.add(Entered, Here);
    if (std::exchange(Result.HasUnits, true))
      Always.intersect(Here);
    else
      Always.add(Here);
    if (!Steps[Unit]) {
      uint32_t Count = 0;
      Entered.freeze().forEach([&](NodeId N) {
        Count += 1 + Headers.includes().edgesFrom(N).size();
      });
      Steps[Unit] = Count;
    }
    Work += Steps[Unit];
  }
  Result.Before = Before.freeze();
  Result.AlwaysBefore = Always.freeze();
  Result.After = After.freeze();
  return Result;
}

} // namespace inclint::uses
