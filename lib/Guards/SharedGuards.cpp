// Headers that share a guard get neighbouring bits in a closure, so that a row
// shows a clash as two set bits in a run of one group. The closure follows only
// unconditional includes. Those in one branch hang off a node of their own,
// with the unconditional ones before them. Contested includes are left out, as
// they would join files from two search paths.

#include "Guards/SharedGuards.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"
#include "Structure/PathFinder.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/xxhash.h"
#include <map>

namespace inclint {
namespace {

using Edge = Digraph::Edge;

StringRef guardOf(const File &F) { return F.Facts->HeaderGuard.Macro; }

/// The headers whose guard another has too, those of one guard together.
std::vector<FileId> suspects(const IncludeGraph &G,
                             function_ref<bool(FileId)> Matters) {
  std::vector<std::pair<uint64_t, FileId>> Hashed;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (Guard::Kind Kind = G.Files[F].Facts->HeaderGuard.What;
        Kind == Guard::Kind::Whole || Kind == Guard::Kind::Leaky)
      Hashed.emplace_back(llvm::xxHash64(guardOf(G.Files[F])), F);
  std::sort(Hashed.begin(), Hashed.end());
  std::vector<FileId> Result;
  for (ArrayRef<std::pair<uint64_t, FileId>> Rest = Hashed, Same; !Rest.empty();
       Rest = Rest.drop_front(Same.size())) {
    Same = Rest.take_while(
        [&](const auto &Entry) { return Entry.first == Rest[0].first; });
    if (Same.size() > 1 && llvm::any_of(llvm::make_second_range(Same), Matters))
      llvm::append_range(Result, llvm::make_second_range(Same));
  }
  return Result;
}

class ClashFinder {
public:
  ClashFinder(const IncludeGraph &G, std::vector<FileId> Headers)
      : G(G), Suspects(std::move(Headers)) {
    for (size_t I = 0; I < Suspects.size(); ++I)
      Groups.push_back(I && guardOf(G.Files[Suspects[I]]) ==
                                   guardOf(G.Files[Suspects[I - 1]])
                           ? Groups.back()
                           : I);
  }

  void searchTree();
  void searchUnit(const Unit &U);

  std::map<FileId, SharedGuard> Found;

private:
  bool isNew(FileId A, FileId B) const {
    return !Found.count(G.Files[B].Own ? B : A) &&
           (G.Files[A].Own || G.Files[B].Own);
  }
  void record(FileId A, FileId B, std::vector<IncludeId> ToA,
              std::vector<IncludeId> ToB);

  const IncludeGraph &G;
  std::vector<FileId> Suspects;
  std::vector<uint32_t> Groups;
};

void ClashFinder::record(FileId A, FileId B, std::vector<IncludeId> ToA,
                         std::vector<IncludeId> ToB) {
  size_t Common =
      std::mismatch(ToA.begin(), ToA.end(), ToB.begin(), ToB.end()).first -
      ToA.begin();
  for (auto *Way : {&ToA, &ToB})
    Way->erase(Way->begin(), Way->begin() + Common);
  if (!G.Files[B].Own) {
    std::swap(A, B);
    std::swap(ToA, ToB);
  }
  FileId Fork = G.Includes[ToA.empty() ? ToB[0] : ToA[0]].From;
  Found.insert({B, {A, B, Fork, std::move(ToA), std::move(ToB)}});
}

void ClashFinder::searchTree() {
  llvm::DenseMap<const Condition *, uint32_t> Branches;
  std::vector<Edge> Edges;
  Edges.reserve(G.Includes.size());
  for (FileId F = 0; F < G.Files.size(); ++F) {
    constexpr size_t MostEarlier = 64;
    SmallVector<Edge, 32> Earlier;
    for (const Include &I : G.includesOf(F)) {
      if (I.To == NoFile || !I.isWritten() || I.Doubt.Contested ||
          G.Files[F].Compiled)
        continue;
      if (!I.When) {
        Edges.push_back(Earlier.emplace_back(Edge{F, I.To, G.idOf(I)}));
        continue;
      }
      auto [Branch, IsNew] =
          Branches.try_emplace(I.When, G.Files.size() + Branches.size());
      for (const Edge &E :
           ArrayRef<Edge>(Earlier).take_back(IsNew ? MostEarlier : 0))
        Edges.push_back({Branch->second, E.To, E.Label});
      Edges.push_back({Branch->second, I.To, G.idOf(I)});
    }
  }
  Digraph Graph(G.Files.size() + Branches.size(), std::move(Edges));
  Condensation Folded(Graph);
  uint32_t Parts = Folded.graph().size();
  constexpr uint32_t Unset = ~uint32_t(0);
  // Only a component that nothing leads to need be looked at.
  std::vector<uint32_t> Source(Parts), Last(Parts, Unset);
  for (uint32_t Node = 0; Node < Graph.size(); ++Node)
    Source[Folded.componentOf(Node)] = Node;
  for (const Edge &E : Folded.graph().edges())
    Source[E.To] = Unset;

  std::vector<Condensation::Row> Rows;
  for (size_t Base = 0; Base < Suspects.size(); Base += Condensation::Width) {
    ArrayRef<FileId> Some =
        ArrayRef<FileId>(Suspects).drop_front(Base).take_front(
            Condensation::Width);
    for (uint32_t Part = Folded.reach(Some, Rows); Part < Parts; ++Part) {
      if (Source[Part] == Unset)
        continue;
      Condensation::forEachBit(Rows[Part], [&](size_t Bit) {
        uint32_t This = Base + Bit, Earlier = std::exchange(Last[Part], This);
        if (Earlier == Unset || Groups[Earlier] != Groups[This])
          return;
        if (FileId A = Suspects[Earlier], B = Suspects[This]; isNew(A, B))
          record(A, B, Graph.shortestPath(Source[Part], A),
                 Graph.shortestPath(Source[Part], B));
      });
    }
  }
}

void ClashFinder::searchUnit(const Unit &U) {
  std::vector<bool> Reached(G.Files.size());
  for (IncludeId Id : U.Includes)
    if (G.Includes[Id].To != NoFile)
      Reached[G.Includes[Id].To] = true;
  std::optional<size_t> Earlier;
  for (size_t This = 0; This < Suspects.size(); ++This) {
    FileId B = Suspects[This];
    if (!Reached[B])
      continue;
    if (Earlier && Groups[*Earlier] == Groups[This] &&
        isNew(Suspects[*Earlier], B))
      record(Suspects[*Earlier], B, chainInUnit(G, U, Suspects[*Earlier]),
             chainInUnit(G, U, B));
    Earlier = This;
  }
}

} // namespace

std::map<FileId, SharedGuard>
findSharedGuards(const IncludeGraph &G, function_ref<bool(FileId)> Matters) {
  std::vector<FileId> Suspects = suspects(G, Matters);
  if (Suspects.empty())
    return {};
  ClashFinder Finder(G, std::move(Suspects));
  for (const Unit &U : G.Units)
    Finder.searchUnit(U);
  Finder.searchTree();
  return std::move(Finder.Found);
}

} // namespace inclint
