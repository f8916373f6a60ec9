#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Report/Findings.h"
#include "Report/JSONWriter.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace inclint {
namespace {

/// Why maps leave open the checks that have each need.
std::map<MapNeed, std::vector<std::string>> findUndecided(const MapSummary &S) {
  std::map<MapNeed, std::vector<std::string>> Reasons;
  auto Add = [&](MapNeed Lacking, uint64_t Count, StringRef Noun,
                 StringRef Why) {
    if (Count)
      Reasons[Lacking].push_back(countOf(Count, Noun) + " " + Why.str());
  };
  Add(MapNeed::Edges, S.WithoutEdges, "map", "without edges");
  Add(MapNeed::Edges, S.DirectionAssumed, "map",
      "of assumed direction (see --map-direction)");
  Add(MapNeed::Directs, S.MaybeDirect, "node", "that may or may not be direct");
  Add(MapNeed::Directs, S.LinkedOnly, "map", "showing only linked nodes");
  Add(MapNeed::Paths, S.Unnamed + S.Unplaced, "node", "without a path");
  Add(MapNeed::Whole, S.Maps, "map", "that may show only part of a graph");
  Add(MapNeed::Sources, S.WithoutSources, "map", "without sources");
  return Reasons;
}

std::vector<StringRef> checksThatNeed(MapNeed Need) {
  std::vector<StringRef> Names;
  for (const CheckInfo &Info : allChecks())
    if (Info.OfMaps == Need)
      Names.push_back(Info.Name);
  return Names;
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
  for (const auto &[Need, Reasons] : findUndecided(*this))
    Lines.push_back("maps could not decide " +
                    llvm::join(checksThatNeed(Need), " or ") + ": " +
                    llvm::join(Reasons, "; "));
  return Lines;
}

void MapSummary::write(JSONWriter &J) const {
  J.number("map_nodes", Nodes);
  J.number("unnamed_nodes", Unnamed);
  J.number("unplaced_nodes", Unplaced);
  std::vector<StringRef> Checks;
  for (const auto &[Need, Reasons] : findUndecided(*this))
    llvm::append_range(Checks, checksThatNeed(Need));
  J.texts("undecided_by_maps", Checks);
}

} // namespace inclint
