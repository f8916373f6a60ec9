// Going through what one unit reads.

#ifndef INCLINT_COST_UNITWALK_H
#define INCLINT_COST_UNITWALK_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Cost/Cost.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Goes through units breadth first, at the price of what each reaches.
class UnitWalk {
public:
  /// Follows those edges of \p Graph whose labels \p Keep accepts. Calls \p
  /// Visit with the edge by which each file is first reached, and returns all
  /// that the unit reads.
  template <typename Filter, typename Visitor>
  Reading walk(const Workload &Build, const Digraph &Graph, FileId Main,
               Filter Keep, Visitor Visit) {
    Seen.resize(Build.Bytes.size());
    Queue.assign(1, Main);
    Seen[Main] = true;
    for (size_t Next = 0; Next < Queue.size(); ++Next)
      for (const Digraph::Edge &E : Graph.edgesFrom(Queue[Next]))
        if (!Seen[E.To] && Keep(E.Label)) {
          Seen[E.To] = true;
          Queue.push_back(E.To);
          Visit(E);
        }
    Reading All{0, Queue.size(), 1};
    for (FileId F : Queue) {
      All.Bytes += Build.Bytes[F];
      Seen[F] = false;
    }
    return All;
  }

  /// The same along the includes that \p Unit runs.
  template <typename Visitor>
  Reading walk(const Workload &Build, const Workload::Root &Unit,
               Visitor Visit) {
    return walk(
        Build, Build.Graph, Unit.Main,
        [&](IncludeId I) { return Unit.runs(I); }, Visit);
  }

private:
  std::vector<bool> Seen;
  std::vector<FileId> Queue;
};

} // namespace inclint

#endif // INCLINT_COST_UNITWALK_H
