#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Report/Findings.h"
#include "Report/JSONWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Checks that share a reason for being undecided.
struct Undecided {
  SmallVector<StringRef, 2> Checks;
  std::string Reason;
};

std::vector<Undecided> findUndecided(const MapSummary &S) {
  std::vector<Undecided> List;
  auto Add = [&](MapNeed Lacking, uint64_t Count, StringRef Noun,
                 StringRef Why) {
    if (!Count)
      return;
    Undecided &U = List.emplace_back();
    for (const CheckInfo &Info : allChecks())
      if (Info.OfMaps == Lacking)
        U.Checks.push_back(Info.Name);
    U.Reason = countOf(Count, Noun) + " " + Why.str();
  };
  Add(MapNeed::Edges, S.WithoutEdges, "map", "without edges");
  Add(MapNeed::Edges, S.DirectionAssumed, "map",
      "of assumed direction (see --map-direction)");
  Add(MapNeed::Directs, S.MaybeDirect, "node", "that may or may not be direct");
  Add(MapNeed::Directs, S.LinkedOnly, "map", "showing only linked nodes");
  Add(MapNeed::Paths, S.Unnamed + S.Unplaced, "node", "without a path");
  Add(MapNeed::Whole, S.Maps, "map", "that may show only part of a graph");
  Add(MapNeed::Sources, S.WithoutSources, "map", "without sources");
  return List;
}

} // namespace

MapSummary::MapSummary(const IncludeGraph &G) {
  for (const MapRecord &Map : G.Maps) {
    if (!G.Files[Map.Site].Selected)
      continue;
    ++Maps;
    Nodes += Map.Nodes.size();
    WithoutEdges += !Map.RealEdges;
    LinkedOnly += !Map.ShowsUnlinked && !Map.Reverse;
    WithoutSources += Map.root().Source == MapNode::NoSource && !Map.RootGone;
    DirectionAssumed += Map.DirectionAssumed;
    for (const MapNode &N : Map.Nodes) {
      Unnamed += N.Name.empty();
      Unplaced += !N.Name.empty() && !N.Placed;
      Direct += N.Direct == Directness::Yes;
      MaybeDirect += N.Direct == Directness::Maybe;
    }
  }
}

std::vector<std::string> MapSummary::describe(bool Verbose) const {
  if (!Maps)
    return {};
  std::vector<std::string> Lines{
      countOf(Maps, "map") + " checked" +
      (WithoutSources ? "" : " against the sources") + ": " +
      countOf(Nodes, "node") + ", " + countOf(Direct, "direct include")};
  // The sources settle all that a map leaves open.
  if (WithoutSources)
    Lines.push_back(
        "A map tells only part of what a file includes; to check more, name "
        "the sources" +
        (WithoutSources == Maps ? ""
                                : " of " + countOf(WithoutSources, "map")) +
        " too");
  if (!Verbose)
    return Lines;
  Lines.push_back("maps show " + countOf(Nodes, "node") + ": " +
                  std::to_string(Unnamed) + " unnamed, " +
                  std::to_string(Unplaced) + " unplaced");
  std::string Last;
  for (const Undecided &U : findUndecided(*this)) {
    std::string Checks = llvm::join(U.Checks, " or ");
    if (std::exchange(Last, Checks) == Checks)
      Lines.back() += "; " + U.Reason;
    else
      Lines.push_back("maps could not decide " + Checks + ": " + U.Reason);
  }
  return Lines;
}

void MapSummary::write(JSONWriter &J) const {
  J.number("map_nodes", Nodes);
  J.number("unnamed_nodes", Unnamed);
  J.number("unplaced_nodes", Unplaced);
  J.attributeArray("undecided_by_maps", [&] {
    StringRef Last;
    for (const Undecided &U : findUndecided(*this))
      for (StringRef Name : U.Checks)
        if (std::exchange(Last, Name) != Name)
          J.value(Name);
  });
}

} // namespace inclint
