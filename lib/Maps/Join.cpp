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

class Joiner {
public:
  Joiner(const SetInProgress &Set, IncludeGraph &G, Arena &Memory)
      : Set(Set), G(G), Memory(Memory) {}

  void run() {
    for (size_t I = 0; I < Set.Maps.size(); ++I)
      countUnnamed(*Set.Maps[I], Set.FileOf[I]);
    for (size_t I = 0; I < Set.Maps.size(); ++I) {
      addEdges(*Set.Maps[I], Set.FileOf[I]);
      addReach(*Set.Maps[I], Set.FileOf[I]);
    }
    emit();
  }

private:
  /// Nodes without names cannot be matched between maps. So that none counts
  /// twice, a file takes them all from the one map that shows the most.
  void countUnnamed(const MapRecord &Map, ArrayRef<FileId> FileOf) {
    SmallVector<uint32_t, 128> Counts(Map.Nodes.size());
    for (const MapEdge &E : Map.Edges)
      Counts[E.From] += isCertain(Map, E) && Map.Nodes[E.To].Name.empty();
    for (size_t N = 0; N < Counts.size(); ++N) {
      if (!Counts[N] || FileOf[N] == NoFile)
        continue;
      auto &[Best, Source] = UnnamedFrom[FileOf[N]];
      uint32_t Score = 2 * Counts[N] + (N == 0);
      if (Score > Best) {
        Best = Score;
        Source = &Map;
      }
    }
  }

  void addEdges(const MapRecord &Map, ArrayRef<FileId> FileOf) {
    assert(FileOf.size() == Map.Nodes.size() && "placeNodes() comes first");
    std::optional<StrongComponents> Parts;
    if (Map.DirectionAssumed && Map.RealEdges)
      Parts = componentsOf(Map);
    for (const MapEdge &E : Map.Edges) {
      FileId From = FileOf[E.From], To = FileOf[E.To];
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
        To = addNodeFile(G, Map, placeholderFor(G, Map, Target, Memory));
      Include I = make(Map, From, To, Target.Name, E.Where);
      I.Doubt.Indirect = !Counted;
      // A cycle of real edges is one in either direction.
      I.Doubt.Unproven =
          Map.DirectionAssumed && !(Parts && Parts->onCycle({E.From, E.To, 0}));
      merge(I, E.From == 0);
    }
  }

  void addReach(const MapRecord &Map, ArrayRef<FileId> FileOf) {
    for (size_t N = 1; N < Map.Nodes.size(); ++N) {
      const MapNode &Node = Map.Nodes[N];
      if (FileOf[N] == NoFile || Node.Name.empty())
        continue;
      Include I =
          Map.Reverse
              ? make(Map, FileOf[N], FileOf[0], Map.root().Name, Node.Where)
              : make(Map, FileOf[0], FileOf[N], Node.Name, Node.Where);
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

  const SetInProgress &Set;
  IncludeGraph &G;
  Arena &Memory;
  llvm::DenseMap<FileId, std::pair<uint32_t, const MapRecord *>> UnnamedFrom;
  llvm::DenseMap<std::pair<FileId, FileId>, uint32_t> ByEnds;
  std::vector<Include> Found;
  std::vector<uint8_t> Ranks;
};

} // namespace

void joinMaps(const SetInProgress &Set, IncludeGraph &G, Arena &Memory) {
  Joiner(Set, G, Memory).run();
}

} // namespace inclint::maps
