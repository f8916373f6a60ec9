#ifndef INCLINT_PASSES_CHAINENDS_H
#define INCLINT_PASSES_CHAINENDS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"
#include "Structure/PathFinder.h"
#include <functional>

namespace inclint {

/// Finds chains to forbidden headers, and tells apart the headers that one
/// include leads to, so that accepting one does not hide the next.
class ChainEnds {
public:
  /// The labels of \p Graph are IncludeIds.
  ChainEnds(PassContext &C, const Digraph &Graph)
      : C(C), Graph(Graph), Reverse(Graph.reversed()),
        ToAll(C.Graph, Graph, Reverse), ToNew(C.Graph, Graph, Reverse) {}

  /// As PathFinder::aim.
  void aim(std::vector<Digraph::Edge> Goals,
           std::function<bool(FileId)> MayPass);

  struct Found {
    /// To a header that is not yet accepted, if there is one.
    IncludeChain Chain;
    bool IsNew = true;
    /// As in Diagnostic.
    std::vector<Key> Reached;
  };

  /// A possible chain that starts with \p First, which has found a file.
  std::optional<Found> find(const Include &First);

private:
  ArrayRef<std::string> endsFrom(FileId Start);

  PassContext &C;
  const Digraph &Graph, Reverse;
  PathFinder ToAll, ToNew;
  GraphSearch Search;
  Digraph Goals;
  std::function<bool(FileId)> MayPass;
  llvm::DenseMap<FileId, std::vector<std::string>> Ends;
};

} // namespace inclint

#endif // INCLINT_PASSES_CHAINENDS_H
