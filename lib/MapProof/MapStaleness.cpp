#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapReach.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Doxygen's default for DOT_GRAPH_MAX_NODES.
constexpr size_t UsualMostNodes = 50;

/// With ALLOW_UNICODE_NAMES, Doxygen may drop characters from a link.
bool hasExactName(const MapNode &N) {
  return !N.Name.empty() && llvm::isASCII(N.Page);
}

/// Nothing if the sources cannot tell.
std::optional<std::vector<const MapNode *>>
findUnreached(const MapRecord &Map, bool Reverse, MapReach &Reach) {
  SmallVector<FileId, 4> Roots{Map.root().Source};
  for (const MapNode &N : Map.Nodes)
    if (N.ByImport)
      Roots.push_back(N.Source);
  if (llvm::is_contained(Roots, NoFile))
    return std::nullopt;
  Reach.search(Roots, Reverse);
  if (Reach.metUnknown())
    return std::nullopt;
  std::vector<const MapNode *> Unreached;
  for (const MapNode &N : llvm::drop_begin(Map.Nodes)) {
    if (!hasExactName(N) || N.Foreign)
      continue;
    // Doxygen read a file that is not in the graph, and that may lead anywhere.
    if (Reverse ? Reach.namesakes(N.Name).empty() : Reach.leftGraphAt(N.Name))
      return std::nullopt;
    if (!Reach.foundName(N.Name))
      Unreached.push_back(&N);
  }
  return Unreached;
}

/// Whether \p Map has a node for each direct include of a documented header.
/// Doxygen cuts a graph breadth first, so the first level is whole if there is
/// a second.
bool showsAllDirect(const MapRecord &Map) {
  bool Deep = false;
  for (const MapNode &N : llvm::drop_begin(Map.Nodes)) {
    if (!hasExactName(N) && !N.Page.empty())
      return false;
    Deep |= N.Direct != Directness::Yes;
  }
  return !Map.Reverse && Map.Defects.empty() &&
         (Deep || Map.Nodes.size() < UsualMostNodes);
}

/// Whether \p I is an `#include` that every Doxygen draws. Only the later ones
/// draw imports, and a map does not tell its version.
bool isAlwaysDrawn(const Include &I) {
  return I.isWritten() && !I.When && !I.Form.Import;
}

bool mustBeShown(const Include &I, const MapRecord &Map, const IncludeGraph &G,
                 const MapReach &Reach) {
  if (!isAlwaysDrawn(I) || I.To == NoFile || I.To == I.From ||
      I.Form.Computed || I.Form.Next || I.Form.InPartialGuard ||
      I.Doubt.WrongCase || I.Form.Branched ||
      llvm::any_of(Map.HiddenLines, [&](const auto &Lines) {
        return Lines.first <= I.Where.Line && I.Where.Line <= Lines.second;
      }))
    return false;
  const MapSet &Set = G.MapSets[Map.Set];
  auto IsAmong = [&](ArrayRef<FileId> Sorted) {
    return sortedContains(Sorted, I.To);
  };
  bool HasPage = IsAmong(Set.Documented);
  if (!HasPage && !IsAmong(Set.NewlyDocumented))
    return false;
  // Doxygen draws a header that it did not read, or failed to find, as a node
  // without a link. So there must be none to spare.
  StringRef Path = G.Files[I.To].Path;
  if (HasPage &&
      (I.How == Via::Relative ||
       (hasTail(Path, I.Spelling) && Reach.namesakes(Path).size() == 1)))
    return true;
  auto Unlinked = llvm::count_if(Map.Nodes, [](const MapNode &N) {
    return N.Name.empty() && N.Direct != Directness::No;
  });
  auto External =
      llvm::count_if(G.includesOf(I.From), [&](const Include &Other) {
        return isAlwaysDrawn(Other) &&
               (Other.To == NoFile || G.Files[Other.To].System);
      });
  return Map.ShowsUnlinked && Unlinked <= External;
}

} // namespace

Staleness compareWithSources(const MapRecord &Map, const IncludeGraph &G,
                             MapReach &Reach) {
  Staleness Result;
  if (auto Unreached = findUnreached(Map, Map.Reverse, Reach))
    Result.Unreached = std::move(*Unreached);
  // A map that fits when turned round was only taken the wrong way.
  if (Map.DirectionAssumed && !Result.Unreached.empty())
    if (auto Turned = findUnreached(Map, !Map.Reverse, Reach);
        Turned && Turned->empty())
      return {};
  if (!showsAllDirect(Map))
    return Result;
  for (const Include &I : G.includesOf(Map.root().Source)) {
    if (!mustBeShown(I, Map, G, Reach))
      continue;
    StringRef Name = baseName(G.Files[I.To].Path);
    auto Shows = [&](const MapNode &N) { return hasTail(N.Name, Name); };
    auto Repeats = [&](const Include *Other) { return Other->To == I.To; };
    if (llvm::none_of(llvm::drop_begin(Map.Nodes), Shows) &&
        llvm::none_of(Result.Lacking, Repeats))
      Result.Lacking.push_back(&I);
  }
  return Result;
}

} // namespace inclint
