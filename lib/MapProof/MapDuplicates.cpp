#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "MapProof/MapEvidence.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace inclint {
namespace {

/// What is left of a finding on sources that were read is theirs too, and they
/// know its line.
void dropSourceDuplicates(const IncludeGraph &G, Diagnostics &Findings) {
  std::vector<FileId> SourceOf = findReadSources(G);
  llvm::erase_if(Findings, [&](const Diagnostic &D) {
    if (!isFromMap(G, D))
      return false;
    bool Selected = false;
    for (IncludeId Hop : D.Hops) {
      FileId Node = G.Includes[Hop].From, Source = SourceOf[Node];
      if (Source != NoFile)
        Selected |= G.Files[Source].Selected;
      else if (!isUnnamed(G.Files[Node]))
        return false;
    }
    return Selected;
  });
}

using Culprits = llvm::DenseMap<FileId, SmallVector<FileId, 2>>;

/// What \p Root reaches through one of the includes in \p Direct.
llvm::DenseSet<FileId> findExplained(const IncludeGraph &G, FileId Root,
                                     const Culprits &Direct) {
  llvm::DenseSet<FileId> Shown, Explained;
  SmallVector<FileId, 2> Work = Direct.lookup(Root);
  for (const Include &I : G.includesOf(Root)) {
    Shown.insert(I.To);
    llvm::append_range(Work, Direct.lookup(I.To));
  }
  while (!Work.empty())
    if (FileId F = Work.pop_back_val();
        Shown.contains(F) && Explained.insert(F).second)
      for (const Include &I : G.includesOf(F))
        Work.push_back(I.To);
  return Explained;
}

void dropConsequences(const IncludeGraph &G, Diagnostics &Findings) {
  Culprits Direct;
  for (const Diagnostic &D : Findings)
    if (isFromMap(G, D))
      if (const Include &I = G.Includes[D.Hops.front()];
          !I.Doubt.Indirect && G.Files[I.Site].Selected)
        Direct[I.From].push_back(I.To);
  FileId Root = NoFile;
  llvm::DenseSet<FileId> Explained;
  llvm::erase_if(Findings, [&](const Diagnostic &D) {
    if (!isFromMap(G, D) || !G.Includes[D.Hops.front()].Doubt.Indirect)
      return false;
    const Include &I = G.Includes[D.Hops.front()];
    if (std::exchange(Root, I.From) != I.From)
      Explained = findExplained(G, Root, Direct);
    return Explained.contains(I.To);
  });
}

/// One include may bring in a whole layer, so all that a root reaches there
/// makes one finding. Its last note names the two layers.
void foldLayers(const IncludeGraph &G, Diagnostics &Findings) {
  constexpr size_t MostNotes = 10;
  Diagnostics Kept;
  std::map<std::tuple<FileId, FileId, std::string>, size_t> First;
  for (Diagnostic &D : Findings) {
    const Include &I = G.Includes[D.Hops.front()];
    size_t At = Kept.size();
    if (I.Doubt.Indirect)
      At = First.try_emplace({I.From, I.Site, D.Notes.back().Message}, At)
               .first->second;
    if (At == Kept.size()) {
      Kept.push_back(std::move(D));
      continue;
    }
    llvm::append_range(Kept[At].Keys, D.Keys);
    llvm::append_range(Kept[At].Hops, D.Hops);
    if (Kept[At].Notes.size() < MostNotes)
      Kept[At].note(D.Loc, "it also reaches " + quote(I.Spelling));
  }
  Findings = std::move(Kept);
}

} // namespace

void dropMapDuplicates(const IncludeGraph &G, Diagnostics &Findings) {
  if (llvm::none_of(Findings, [&](auto &D) { return isFromMap(G, D); }))
    return;
  const CheckInfo &Info = infoOf(Findings.front().Id);
  if (Info.Hops == Shape::Chain)
    dropConsequences(G, Findings);
  dropSourceDuplicates(G, Findings);
  if (Info.is(traits::FoldsMaps))
    foldLayers(G, Findings);
}

} // namespace inclint
