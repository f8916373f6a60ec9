// A map proves that its root reaches each of its nodes, that the certain direct
// ones are one include away, and whatever real edges it has. The inner edges
// that its layout suggests are at times wrong, and stay out of the graph.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Graph/StrongComponents.h"
#include "Maps/Placement.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::maps {
namespace {

/// Whether \p E is sure to be one include.
bool isCertain(const MapRecord &Map, const MapEdge &E) {
  return Map.RealEdges || E.From == 0 || E.To == 0;
}

StrongComponents componentsOf(const MapRecord &Map) {
  std::vector<Digraph::Edge> Edges;
  for (const MapEdge &E : ArrayRef<MapEdge>(Map.Edges))
    Edges.push_back({E.From, E.To, 0});
  return StrongComponents(Digraph(Map.Nodes.size(), std::move(Edges)));
}

class Joiner : SetInProgress {
public:
  explicit Joiner(const SetInProgress &Set) : SetInProgress(Set) {}

  void run() {
    for (const MapRecord *Map : Maps)
      countUnnamed(*Map);
    for (const MapRecord *Map : Maps) {
      addEdges(*Map);
      addReach(*Map);
    }
    emit();
  }

private:
  /// Nodes without names cannot be matched between maps. So that none counts
  /// twice, a file takes them all from the one map that shows the most.
  void countUnnamed(const MapRecord &Map) {
    SmallVector<uint32_t, 128> Counts(Map.Nodes.size());
    for (const MapEdge &E : Map.Edges)
      Counts[E.From] += isCertain(Map, E) && Map.Nodes[E.To].Name.empty();
    for (size_t N = 0; N < Counts.size(); ++N) {
      if (!Counts[N] || Map.Nodes[N].Joined == NoFile)
        continue;
      auto &[Best, Source] = UnnamedFrom[Map.Nodes[N].Joined];
      uint32_t Score = 2 * Counts[N] + (N == 0);
      if (Score > Best) {
        Best = Score;
        Source = &Map;
      }
    }
  }

  void addEdges(const MapRecord &Map) {
    assert(Map.root().Joined != NoFile && "placeNodes() comes first");
    std::optional<StrongComponents> Parts;
    if (Map.DirectionAssumed && Map.RealEdges)
      Parts = componentsOf(Map);
    for (const MapEdge &E : Map.Edges) {
      FileId From = Map.Nodes[E.From].Joined, To = Map.Nodes[E.To].Joined;
      if (!isCertain(Map, E) || From == NoFile)
        continue;
      // Doxygen links the import of a partition to the module's own interface.
      if (From == To && G.Files[From].Kind == FileKind::Source)
        continue;
      const MapNode &Target = Map.Nodes[E.To];
      bool Counted =
          !Target.Name.empty() || UnnamedFrom.lookup(From).second == &Map;
      if (To == NoFile && !Counted)
        continue;
      if (To == NoFile)
        To = addNodeFile(Map, placeholderFor(Map, Target));
      Include I = make(Map, From, To, Target.Name, E.Where);
      I.Doubt.Indirect = !Counted;
      // A cycle of real edges is one in either direction.
      I.Doubt.Unproven =
          Map.DirectionAssumed && !(Parts && Parts->onCycle({E.From, E.To, 0}));
      merge(I, E.From == 0);
    }
  }

  void addReach(const MapRecord &Map) {
    const MapNode &Root = Map.root();
    for (const MapNode &N : llvm::drop_begin(Map.Nodes)) {
      if (N.Joined == NoFile || N.Name.empty())
        continue;
      Include I = Map.Reverse
                      ? make(Map, N.Joined, Root.Joined, Root.Name, N.Where)
                      : make(Map, Root.Joined, N.Joined, N.Name, N.Where);
      I.Doubt.Indirect = true;
      // Where all real edges are there, a cycle is better shown by them.
      I.Doubt.Unproven =
          Map.DirectionAssumed || (Map.RealEdges && Map.Defects.empty());
      merge(I, !Map.Reverse);
    }
  }

  static Include make(const MapRecord &Map, FileId From, FileId To,
                      StringRef Spelling, Span Where) {
    Include I;
    I.Spelling = Spelling;
    I.From = From;
    I.To = To;
    I.Site = Map.Site;
    I.Where = Where;
    I.How = Via::Map;
    return I;
  }

  /// Keeps all that the maps prove of a pair, at the best place to report it.
  /// \p OwnMap says that the includer is the root.
  void merge(const Include &New, bool OwnMap) {
    uint8_t Rank = 8 * G.Files[New.Site].Selected + 4 * !New.Doubt.Indirect +
                   2 * !New.Doubt.Unproven + OwnMap;
    auto [Slot, IsNew] = ByEnds.try_emplace({New.From, New.To}, Found.size());
    if (IsNew) {
      Found.push_back(New);
      Ranks.push_back(Rank);
      return;
    }
    Include &Kept = Found[Slot->second];
    bool Indirect = Kept.Doubt.Indirect && New.Doubt.Indirect;
    bool Unproven = Kept.Doubt.Unproven && New.Doubt.Unproven;
    if (Rank > Ranks[Slot->second]) {
      Kept = New;
      Ranks[Slot->second] = Rank;
    }
    Kept.Doubt.Indirect = Indirect;
    Kept.Doubt.Unproven = Unproven;
  }

  void emit() {
    llvm::sort(Found, [](const Include &A, const Include &B) {
      return std::tie(A.From, A.Site, A.Where.Line, A.Where.Column, A.To) <
             std::tie(B.From, B.Site, B.Where.Line, B.Where.Column, B.To);
    });
    for (const Include &I : Found) {
      File &From = G.Files[I.From];
      if (From.FirstInclude == From.EndInclude)
        From.FirstInclude = G.Includes.size();
      assert((From.FirstInclude == G.Includes.size() ||
              From.EndInclude == G.Includes.size()) &&
             "a file's includes are contiguous");
      G.Includes.push_back(I);
      From.EndInclude = G.Includes.size();
    }
  }

  llvm::DenseMap<FileId, std::pair<uint32_t, const MapRecord *>> UnnamedFrom;
  llvm::DenseMap<std::pair<FileId, FileId>, uint32_t> ByEnds;
  std::vector<Include> Found;
  std::vector<uint8_t> Ranks;
};

} // namespace

void joinMaps(const SetInProgress &Set) { Joiner(Set).run(); }

} // namespace inclint::maps
