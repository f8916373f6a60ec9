#include "Passes/ChainEnds.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Structure/PathFinder.h"
#include <functional>
#include <set>

namespace inclint {

void ChainEnds::aim(std::vector<Digraph::Edge> NewGoals,
                    std::function<bool(FileId)> NewMayPass) {
  MayPass = std::move(NewMayPass);
  Ends.clear();
  if (C.IsCompared)
    Goals = Digraph(Graph.size(), NewGoals);
  ToAll.aim(std::move(NewGoals), MayPass);
}

/// The targets of the goals that \p Start reaches, possible or not; sorted.
ArrayRef<std::string> ChainEnds::endsFrom(FileId Start) {
  auto [Entry, IsNew] = Ends.try_emplace(Start);
  if (!IsNew)
    return Entry->second;
  std::set<std::string> Targets;
  auto LeadsToGoal = [&](const Digraph::Edge &E) {
    return ToAll.leadsOn(E.To);
  };
  for (FileId F : Search.run(Graph, Start, LeadsToGoal))
    for (const Digraph::Edge &Goal : Goals.edgesFrom(F))
      Targets.insert(C.Graph.targetOf(C.Graph.Includes[Goal.Label]));
  return Entry->second = {Targets.begin(), Targets.end()};
}

std::optional<ChainEnds::Found> ChainEnds::find(const Include &First) {
  Found Result;
  Truth Exists = ToAll.find(C.Graph.idOf(First), First.To, Result.Chain);
  C.Undecided += Exists == Truth::Unknown;
  if (Exists != Truth::True)
    return std::nullopt;
  if (!C.IsCompared)
    return Result;
  std::vector<Key> Old;
  std::set<StringRef> NewEnds;
  Key K = C.Graph.keyOf(First);
  for (const std::string &End : endsFrom(First.To)) {
    K.Beyond = End;
    Result.Reached.push_back(K);
    if (C.IsKnown && C.IsKnown(C.Id, K))
      Old.push_back(K);
    else
      NewEnds.insert(End);
  }
  Result.IsNew = !NewEnds.empty();
  if (Old.empty() || NewEnds.empty())
    return Result;
  std::vector<Digraph::Edge> NewGoals;
  llvm::copy_if(Goals.edges(), std::back_inserter(NewGoals),
                [&](const Digraph::Edge &Goal) {
                  return NewEnds.count(
                      C.Graph.targetOf(C.Graph.Includes[Goal.Label]));
                });
  ToNew.aim(std::move(NewGoals), MayPass);
  if (IncludeChain Chain;
      ToNew.find(C.Graph.idOf(First), First.To, Chain) == Truth::True)
    return Found{std::move(Chain), /*IsNew=*/true, std::move(Result.Reached)};
  // No build can follow a chain to the others.
  return Found{std::move(Result.Chain), /*IsNew=*/false, std::move(Old)};
}

} // namespace inclint
