#include "Lint/Filter.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/RunPasses.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace inclint {

std::string fingerprintOf(StringRef Text) {
  std::string Digits =
      llvm::utohexstr(llvm::xxHash64(Text), /*LowerCase=*/true);
  return std::string(16 - Digits.size(), '0') + Digits;
}

/// Findings with the same keys are numbered in the order of their lines.
static void sortAndFingerprint(Diagnostics &List, StringRef Root) {
  Diagnostics Sorted;
  Sorted.reserve(List.size());
  llvm::DenseMap<uint64_t, unsigned> Seen;
  for (Diagnostic *D : inPrintOrder(List)) {
    // A sum, so that the order of a tangle's includes does not matter.
    uint64_t Sum = 0;
    for (const Key &K : D->Keys)
      Sum += llvm::xxHash64(spellKey(D->Id, K, Root));
    D->Fingerprint = fingerprintOf(std::to_string(Sum) + "/" +
                                   std::to_string(Seen[Sum >> 1]++));
    Sorted.push_back(std::move(*D));
  }
  List = std::move(Sorted);
}

/// An include that finds no file hides all that the file would use, so what
/// seems needless beside it may well be needed. Advice on that waits, unless
/// the run could then pass.
static void dropWhatBrokenIncludesObscure(Diagnostics &List) {
  if (llvm::any_of(List, [](const Diagnostic &D) {
        return D.Id == Check::BrokenInclude && D.Level == Severity::Error;
      }))
    llvm::erase_if(List, [](const Diagnostic &D) {
      return infoOf(D.Id).is(traits::ReadsNames) ||
             D.Id == Check::UnusedHeader || D.Id == Check::UnusedSuppression;
    });
}

/// Moves each finding that is not on one of \p Touched to a hop that is, if it
/// has one, leaving a note where it was.
static void moveToTouched(Diagnostics &List, const IncludeGraph &G,
                          ArrayRef<IncludeId> Touched) {
  if (Touched.empty())
    return;
  for (Diagnostic &D : List) {
    std::optional<Location> Target;
    // A cycle is already shown from its best line.
    if (infoOf(D.Id).Hops == Shape::Tangle)
      continue;
    for (IncludeId Hop : D.Hops) {
      const Include &I = G.Includes[Hop];
      if (sortedContains(Touched, Hop) && G.Files[I.Site].Own &&
          (!Target || G.locationOf(I) == D.Loc))
        Target = G.locationOf(I);
    }
    if (!Target || *Target == D.Loc)
      continue;
    llvm::erase_if(D.Notes, [&](const Note &N) { return N.Loc == *Target; });
    D.Notes.insert(
        D.Notes.begin(),
        {D.Loc, "the finding belongs here, and the line above causes it"});
    D.Loc = *Target;
    D.IncludedFrom.clear();
  }
  llvm::stable_sort(List, [](const Diagnostic &A, const Diagnostic &B) {
    return A.Loc < B.Loc;
  });
}

size_t filter(Diagnostics &List, const ProjectVersion &State,
              StringRef BaselinePath, ArrayRef<IncludeId> Touched) {
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return D.Loc.File != BaselinePath && !isSelected(State, D);
  });
  // Accepting a finding must not change the fingerprint of another.
  sortAndFingerprint(List, State.Where.Root);
  size_t Accepted =
      llvm::count_if(List, [](const Diagnostic &D) { return D.Accepted; });
  llvm::erase_if(List, [](const Diagnostic &D) { return !D.isShown(); });
  dropWhatBrokenIncludesObscure(List);
  moveToTouched(List, State.graph(), Touched);
  return Accepted;
}

} // namespace inclint
