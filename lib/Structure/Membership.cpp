#include "Structure/Membership.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "System/Parallel.h"

namespace inclint {

Membership::Membership(const IncludeGraph &G, const Config &Settings)
    : Settings(Settings), FileCount(G.Files.size()) {
  std::vector<const Selector *> All = selectorsOf(Settings);
  for (const Selector *S : All)
    Matches[S].resize(FileCount);
  matchPaths(G, All);
  assignOwners(G);
}

void Membership::matchPaths(const IncludeGraph &G,
                            ArrayRef<const Selector *> All) {
  // With many patterns, each is tried only on the paths that start as it does.
  std::vector<FileId> Candidates;
  for (FileId F = 0; F < FileCount && !All.empty(); ++F)
    if (G.Files[F].Is != File::Role::Map)
      Candidates.push_back(F);
  bool IsSorted = All.size() > 8;
  if (IsSorted)
    llvm::stable_sort(Candidates, [&](FileId A, FileId B) {
      return G.Files[A].Path < G.Files[B].Path;
    });
  auto CandidatesOf = [&](const Selector &S) {
    ArrayRef<FileId> Some = Candidates;
    if (!IsSorted || S.Pattern.isBare())
      return Some;
    std::string Start = joinPath(S.Base, S.Pattern.prefix());
    auto IsBefore = [&](FileId F) { return G.Files[F].Path < Start; };
    Some = {llvm::partition_point(Some, IsBefore), Some.end()};
    return Some.take_while(
        [&](FileId F) { return startsWith(G.Files[F].Path, Start); });
  };
  parallelFor(All.size(), FileCount > 1000 ? 1 : 1000,
              [&](size_t Index, unsigned) {
                const Selector &S = *All[Index];
                llvm::BitVector &Files = Matches.find(&S)->second;
                if (S.What == Selector::Kind::Path)
                  for (FileId F : CandidatesOf(S))
                    if (S.specificity(G.Files[F].Path))
                      Files.set(F);
              });
}

/// Each file goes to the most specific pattern, and to the first on a tie.
void Membership::assignOwners(const IncludeGraph &G) {
  std::vector<uint64_t> ComponentScore, LayerScore;
  auto Claim = [&](std::vector<unsigned> &Owners, std::vector<uint64_t> &Scores,
                   const Selector &S, unsigned Owner) {
    Owners.resize(FileCount, None);
    Scores.resize(FileCount);
    for (FileId F : filesOf(S).set_bits()) {
      uint64_t Score = S.What == Selector::Kind::Component
                           ? ComponentScore[F]
                           : S.specificity(G.Files[F].Path);
      if (Score > Scores[F]) {
        Scores[F] = Score;
        Owners[F] = Owner;
      }
    }
  };
  for (unsigned C = 0; C < Settings.Components.size(); ++C)
    for (const Selector &S : Settings.Components[C].Paths)
      Claim(Components, ComponentScore, S, C);
  std::vector<std::vector<FileId>> Owned(Settings.Components.size());
  for (FileId F = 0; F < Components.size(); ++F)
    if (Components[F] != None)
      Owned[Components[F]].push_back(F);
  for (auto &[S, Files] : Matches)
    if (S->What == Selector::Kind::Component)
      for (FileId F : Owned[S->Component])
        Files.set(F);
  for (unsigned L = 0; L < Settings.Layers.size(); ++L)
    Claim(Layers, LayerScore, Settings.Layers[L].Files, L);
}

llvm::BitVector Membership::filesOf(const Selectors &List) const {
  llvm::BitVector Files(FileCount);
  for (const Selector &S : List)
    Files |= filesOf(S);
  return Files;
}

std::vector<const Limit *> Membership::limitsOn(Measure What) const {
  std::vector<const Limit *> Limits;
  for (const Limit &L : Settings.Limits) {
    if (L.What != What)
      continue;
    if (L.Files.empty())
      Limits.assign(FileCount, &L);
    Limits.resize(FileCount);
    llvm::BitVector Files = filesOf(L.Files);
    for (FileId F : Files.set_bits())
      Limits[F] = &L;
  }
  return Limits;
}

TargetSet::TargetSet(const IncludeGraph &G, const Membership &Members,
                     const Selectors &List)
    : Files(Members.filesOf(List)), G(G) {
  for (const Selector &S : List)
    if (S.What == Selector::Kind::External)
      Spelled.push_back(&S);
}

bool TargetSet::containsSpelling(const Include &I) const {
  // The project's own "time.h" is not <time.h>.
  if (!I.Form.Angled && I.To != NoFile && G.Files[I.To].Own)
    return false;
  return llvm::any_of(Spelled, [&](const Selector *S) {
    return S->matchesSpelling(I.Spelling);
  });
}

} // namespace inclint
