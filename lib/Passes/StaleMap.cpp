// Compares each map with the sources, if some root of its set matches one.

#include "MapProof/MapStaleness.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

constexpr const char *Hint = "; run Doxygen again";

void reportUnreached(PassContext &C, const MapRecord &Map, const MapNode &N) {
  FileId Root = Map.root().Source;
  std::string Claim = Map.Reverse ? "no longer reaches " + C.name(Root)
                                  : C.name(Root) + " no longer reaches";
  Diagnostic &D =
      C.report(Location(Map.File, N.Where), "shows " + N.Name,
               "the map shows " + quote(N.Name) + ", which " + Claim + Hint);
  // The include is gone, so the nearest line is where the others start.
  FileId From = Map.Reverse ? N.Source : Root;
  if (From == NoFile)
    return;
  ArrayRef<Include> Includes = C.Graph.includesOf(From);
  const auto *First =
      llvm::find_if(Includes, [](auto &I) { return I.isWritten(); });
  if (First == Includes.end())
    D.note({C.Graph.Files[From].Path, {1, 1, 0}},
           C.name(From) + " includes nothing now");
  else
    D.note(C.Graph.locationOf(*First),
           "none of the includes of " + C.name(From) + " leads there");
}

void reportLacking(PassContext &C, const MapRecord &Map, const Include &I) {
  Diagnostic &D =
      C.report(Location(Map.File, Map.root().Where), "lacks " + I.Spelling,
               "the map lacks " + quote(I.Spelling) + ", which " +
                   C.name(I.From) + " includes" + Hint);
  D.note(C.Graph.locationOf(I), "included here");
}

} // namespace

void checkStaleMap(PassContext &C) {
  std::optional<MapReach> Reach;
  for (const MapRecord &Map : C.Graph.Maps) {
    if (!C.Graph.Files[Map.Site].Own)
      continue;
    const MapNode &Root = Map.root();
    if (Map.RootGone)
      C.report(Location(Map.File, Root.Where), "root",
               "the map's root " + quote(Root.Name) +
                   " is gone from the sources; delete the map");
    if (Root.Source == NoFile || !C.Graph.Files[Root.Source].wasRead())
      continue;
    if (!Reach)
      Reach.emplace(C.Graph);
    Staleness Found = compareWithSources(Map, C.Graph, *Reach);
    for (const MapNode *N : Found.Unreached)
      reportUnreached(C, Map, *N);
    for (const Include *I : Found.Lacking)
      reportLacking(C, Map, *I);
  }
}

} // namespace inclint
