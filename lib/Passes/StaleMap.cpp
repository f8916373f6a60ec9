// Compares each map with the sources, if some root of its set matches one. One
// run of Doxygen mends a whole map, so a map gets one finding; each difference
// has a key of its own, so that a baseline tells a new one from an old one.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapReach.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

/// One thing that a map and the sources disagree on.
struct Discrepancy {
  Key Identity;
  /// What the map does wrong, as in "lacks 'a.h', which 'b.c' includes".
  std::string Claim;
  /// Where to report it, and where to note it if another comes first.
  Location InMap, AsNote;
  std::optional<Note> InSource;
};

/// The include is gone, so the nearest line is where the others start.
Note noteNoWay(const PassContext &C, FileId From) {
  auto Includes = C.Graph.writtenIncludesOf(From);
  if (Includes.empty())
    return {{C.Graph.Files[From].Path, {1, 1, 0}},
            C.name(From) + " includes nothing now"};
  return {C.Graph.locationOf(*Includes.begin()),
          "none of the includes of " + C.name(From) + " leads there"};
}

Discrepancy unreached(const PassContext &C, const MapRecord &Map,
                      const MapNode &N) {
  FileId Root = Map.root().Source, From = Map.Reverse ? N.Source : Root;
  Location Node(Map.File, N.Where);
  return {{Map.File, ("shows " + N.Name).str()},
          "shows " + quote(N.Name) + ", which " +
              (Map.Reverse ? "no longer reaches " + C.name(Root)
                           : C.name(Root) + " no longer reaches"),
          Node,
          Node,
          From == NoFile ? std::nullopt : std::optional(noteNoWay(C, From))};
}

Discrepancy lacking(const PassContext &C, const MapRecord &Map,
                    const Include &I) {
  return {{Map.File, ("lacks " + I.Spelling).str()},
          "lacks " + quote(I.Spelling) + ", which " + C.name(I.From) +
              " includes",
          Location(Map.File, Map.root().Where),
          C.Graph.locationOf(I),
          Note{C.Graph.locationOf(I), "included here"}};
}

void report(PassContext &C, MutableArrayRef<Discrepancy> All) {
  constexpr size_t MostNotes = 10;
  std::stable_partition(All.begin(), All.end(), [&](const Discrepancy &Each) {
    return !C.IsKnown || !C.IsKnown(C.Id, Each.Identity);
  });
  const Discrepancy &First = All.front();
  ArrayRef<Discrepancy> Rest = All.drop_front();
  std::string More =
      Rest.empty() ? ""
                   : " (and " + countOf(Rest.size(), "more difference") + ")";
  Diagnostic &D =
      C.report(First.InMap, First.Identity.To,
               "the map " + First.Claim + More + "; run Doxygen again");
  if (First.InSource)
    D.Notes.push_back(*First.InSource);
  for (const Discrepancy &Each : Rest.take_front(MostNotes))
    D.note(Each.AsNote, "the map also " + Each.Claim);
  for (const Discrepancy &Each : Rest)
    D.Keys.push_back(Each.Identity);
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
               "the map is of " + quote(Root.Name) +
                   ", which is gone from the sources; delete the map");
    if (Root.Source == NoFile || !C.Graph.Files[Root.Source].wasRead())
      continue;
    if (!Reach)
      Reach.emplace(C.Graph);
    Staleness Found = compareWithSources(Map, C.Graph, *Reach);
    std::vector<Discrepancy> All;
    All.reserve(Found.Lacking.size() + Found.Unreached.size());
    for (const Include *I : Found.Lacking)
      All.push_back(lacking(C, Map, *I));
    for (const MapNode *N : Found.Unreached)
      All.push_back(unreached(C, Map, *N));
    if (!All.empty())
      report(C, All);
  }
}

} // namespace inclint
