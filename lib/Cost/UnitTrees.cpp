#include "Cost/UnitTrees.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Graph/StrongComponents.h"

namespace inclint {

/// The best connected file of the largest tangle, if there is a tangle.
static FileId chooseHub(const Digraph &Graph, const Digraph &Reverse) {
  StrongComponents Parts(Graph);
  std::vector<size_t> Sizes(Parts.Count);
  for (uint32_t Part : Parts.Of)
    ++Sizes[Part];
  FileId Hub = NoFile;
  std::pair<size_t, size_t> Best{2, 0};
  for (FileId F = 0; F < Graph.size(); ++F) {
    std::pair Rank(Sizes[Parts.Of[F]], std::min(Graph.edgesFrom(F).size(),
                                                Reverse.edgesFrom(F).size()));
    if (Rank > Best) {
      Best = Rank;
      Hub = F;
    }
  }
  return Hub;
}

UnitTrees::UnitTrees(const Workload &Build)
    : BranchOf(Build.Graph.size(), Outside), Build(Build),
      IsJoined(BranchOf.size()) {
  const IncludeGraph &G = Build.In.G;
  const Digraph &Graph = Build.Graph;
  // Compiled units each run their own includes, and maps with indirect edges
  // price nothing.
  if (!G.Units.empty() || llvm::any_of(Graph.edges(), [&](const auto &E) {
        return G.Includes[E.Label].Doubt.Indirect;
      }))
    return;
  Digraph Reverse = Graph.reversed();
  FileId Hub = chooseHub(Graph, Reverse);
  if (Hub == NoFile)
    return;
  HubOrder = Dominators(Graph).run(Hub).vec();
  BranchOf[Hub] = Core;
  size_t InCore = 1;
  for (const Dominators::Reached &At : llvm::drop_begin(HubOrder)) {
    FileId Above = HubOrder[At.Dominator].Node;
    BranchOf[At.Node] = BranchOf[Above];
    if (BranchOf[Above] == Core && At.Bridge != Dominators::None) {
      BranchOf[At.Node] = Branches.size();
      Branches.push_back({Above, At.Node, At.Bridge});
    }
    InCore += BranchOf[At.Node] == Core;
  }
  if (2 * InCore < HubOrder.size()) {
    HubOrder.clear();
    return;
  }
  Dominators Towards(Reverse);
  ArrayRef<Dominators::Reached> Order = Towards.run(Hub);
  IsJoined[Hub] = true;
  for (const Dominators::Reached &At : Order.drop_front())
    IsJoined[At.Node] =
        At.Bridge == Dominators::None && IsJoined[Order[At.Dominator].Node];
}

void UnitTrees::grow(const Workload::Root &Unit, Tree &Into) const {
  if (!Into.Finder)
    Into.Finder.emplace(Build.Graph);
  Into.Entered.clear();
  Into.SharesHub = IsJoined[Unit.Main];
  if (!Into.SharesHub && !Unit.Compiled) {
    if (!Into.QuickFinder)
      Into.QuickFinder.emplace(Build.Graph);
    if (Into.Order = Into.QuickFinder->run(Unit.Main); Into.Order.empty())
      Into.Order = Into.Finder->run(Unit.Main);
    return;
  }
  auto Keep = [&](IncludeId I) {
    return Into.SharesHub ? BranchOf[Build.In.G.Includes[I].To] != Core
                          : Unit.runs(I);
  };
  Into.Order = Into.Finder->run(Unit.Main, Keep);
  if (!Into.SharesHub)
    return;
  for (const Dominators::Reached &At : Into.Order)
    if (BranchOf[At.Node] < Outside)
      Into.Entered.push_back(BranchOf[At.Node]);
  sortUnique(Into.Entered);
  // The core cannot be cut off, so its lines are as good as the source's own.
  std::vector<Digraph::Edge> FromCore;
  for (uint32_t Branch : Into.Entered)
    if (Branches[Branch].From != Unit.Main)
      FromCore.push_back(Branches[Branch]);
  if (!FromCore.empty())
    Into.Order = Into.Finder->run(Unit.Main, Keep, FromCore);
}

} // namespace inclint
