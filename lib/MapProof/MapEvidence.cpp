#include "MapProof/MapEvidence.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapReach.h"

namespace inclint {
namespace {

/// Holds the includes of maps against what one check found in the sources.
class Evidence {
public:
  Evidence(const IncludeGraph &G, const Diagnostics &Findings,
           ArrayRef<IncludeId> Marked);

  /// Whether only maps tell what the includer of \p I includes.
  bool restsOnMaps(const Include &I) const;
  /// Whether the source of its includer has a finding that \p I stands for.
  bool isFound(const Include &I) const;
  /// Whether that source has \p I at all, without a NOLINT.
  bool isWritten(const Include &I);

private:
  /// Whether \p Written, in a source, leads where \p Shown does in a map.
  bool sameTarget(const Include &Written, const Include &Shown) const {
    StringRef Name = G.Files[Shown.To].Path;
    return Written.To == NoFile ? baseName(Written.Spelling) == baseName(Name)
                                : hasTail(G.Files[Written.To].Path, Name);
  }

  /// A finding says that a source includes, or else reaches, what Last names.
  struct Claim {
    const Include *Last;
    bool Direct;
    const Diagnostic *In;
  };

  const IncludeGraph &G;
  const CheckInfo &Info;
  std::vector<FileId> SourceOf;
  llvm::DenseSet<IncludeId> Marked;
  llvm::DenseMap<FileId, SmallVector<Claim, 2>> Claims;
  llvm::DenseMap<FileId, uint32_t> SetOfSite;
  /// The roots that are gone, by set and base name.
  llvm::DenseSet<std::pair<uint32_t, StringRef>> Gone;
  std::optional<MapReach> Reach;
  FileId Searched = NoFile;
};

Evidence::Evidence(const IncludeGraph &G, const Diagnostics &Findings,
                   ArrayRef<IncludeId> Marked)
    : G(G), Info(infoOf(Findings.front().Id)), SourceOf(findReadSources(G)),
      Marked(Marked.begin(), Marked.end()) {
  for (const MapRecord &Map : G.Maps) {
    SetOfSite[Map.Site] = Map.Set;
    if (Map.RootGone)
      Gone.insert({Map.Set, baseName(Map.root().Name)});
  }
  for (const Diagnostic &D : Findings) {
    if (D.Hops.empty() || isFromMap(G, D))
      continue;
    if (Info.isCycle() || Info.Hops == Shape::Count)
      for (IncludeId Hop : D.Hops)
        Claims[G.Includes[Hop].From].push_back({&G.Includes[Hop], true, &D});
    else
      Claims[G.Includes[D.Hops.front()].From].push_back(
          {&G.Includes[D.Hops.back()], D.Hops.size() == 1, &D});
  }
}

bool Evidence::restsOnMaps(const Include &I) const {
  const File &From = G.Files[I.From];
  uint32_t Set = SetOfSite.lookup(I.Site);
  // A node that has includes but no name is one of the sources, if any are
  // read.
  return From.Own && SourceOf[I.From] == NoFile &&
         !Gone.contains({Set, baseName(From.Path)}) &&
         !(G.MapSets[Set].HasSources && isUnnamed(From));
}

bool Evidence::isFound(const Include &I) const {
  auto ClaimsOf = [&](FileId Node) -> ArrayRef<Claim> {
    FileId Source = SourceOf[Node];
    auto Entry = Source == NoFile ? Claims.end() : Claims.find(Source);
    return Entry == Claims.end() ? ArrayRef<Claim>()
                                 : ArrayRef<Claim>(Entry->second);
  };
  return llvm::any_of(ClaimsOf(I.From), [&](const Claim &C) {
    // A node without a name cannot be compared.
    if (I.Spelling.empty())
      return true;
    if (I.Doubt.Indirect && Info.isCycle())
      return llvm::any_of(ClaimsOf(I.To),
                          [&](const Claim &Other) { return Other.In == C.In; });
    return (C.Direct || I.Doubt.Indirect) && sameTarget(*C.Last, I);
  });
}

bool Evidence::isWritten(const Include &I) {
  FileId Source = SourceOf[I.From];
  if (Source == NoFile)
    return false;
  for (const Include &Written : G.includesOf(Source))
    if (sameTarget(Written, I))
      return !Marked.contains(G.idOf(Written));
  if (!I.Doubt.Indirect)
    return false;
  if (!Reach)
    Reach.emplace(G);
  if (std::exchange(Searched, Source) != Source)
    Reach->search(Source, /*Reverse=*/false);
  return Reach->foundName(baseName(G.Files[I.To].Path));
}

} // namespace

std::vector<FileId> findReadSources(const IncludeGraph &G) {
  llvm::DenseMap<StringRef, FileId> ByPath;
  for (FileId F : G.sourceIds())
    if (G.Files[F].wasRead())
      ByPath[G.Files[F].Path] = F;
  std::vector<FileId> SourceOf;
  SourceOf.reserve(G.Files.size());
  for (const File &F : G.Files)
    SourceOf.push_back(ByPath.try_emplace(F.Path, NoFile).first->second);
  return SourceOf;
}

bool muteUnfounded(const IncludeGraph &G, const Diagnostics &Findings,
                   ArrayRef<IncludeId> Marked,
                   llvm::DenseSet<IncludeId> &Muted) {
  if (llvm::none_of(Findings, [&](auto &D) { return isFromMap(G, D); }))
    return false;
  Evidence Known(G, Findings, Marked);
  size_t Before = Muted.size();
  for (const Diagnostic &D : Findings) {
    if (!isFromMap(G, D))
      continue;
    // The sources cannot find a cycle through a file that they lack, but they
    // can still deny their own part of it.
    bool Partial =
        infoOf(D.Id).isCycle() && llvm::any_of(D.Hops, [&](IncludeId Hop) {
          return Known.restsOnMaps(G.Includes[Hop]);
        });
    // Nodes without names have only the word of the named ones on their cycle.
    bool Confirmed =
        infoOf(D.Id).isCycle() && llvm::any_of(D.Hops, [&](IncludeId Hop) {
          return Known.isFound(G.Includes[Hop]);
        });
    for (IncludeId Hop : D.Hops) {
      const Include &I = G.Includes[Hop];
      if (I.How != Via::Map || Known.restsOnMaps(I) ||
          (Confirmed && isUnnamed(G.Files[I.From])))
        continue;
      if (!(Partial ? Known.isWritten(I) : Known.isFound(I)))
        Muted.insert(Hop);
    }
  }
  return Muted.size() != Before;
}

} // namespace inclint
