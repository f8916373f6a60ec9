#include "Lint/Lint.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/Known.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/ProjectVersion.h"
#include "System/Timing.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"

namespace inclint {
namespace {

/// The files in which the checks that read names need look.
llvm::BitVector wantedFiles(const ProjectVersion &State, const Policy &Rules) {
  llvm::BitVector Wanted;
  for (const File &F : State.graph().Files)
    Wanted.push_back(F.Selected &&
                     (!Rules.Affected || Rules.Affected->contains(F.Path)));
  return Wanted;
}

LintResult check(const ProjectVersion &State, const Policy &Rules,
                 const KnownFindings &Old, const llvm::BitVector &Wanted,
                 bool IsCompared) {
  auto IsKnown = [&](Check Id, const Key &K) {
    return Old.Allowed.has(Id, K, State.Where.Root);
  };
  // Whether an entry is still needed shows only in its file.
  llvm::BitVector Watched = Wanted;
  for (const auto &Entry : Rules.Accepted.Contents.Entries)
    if (FileId F =
            State.find(Baseline::fileOf(Entry.first.first, State.Where.Root));
        F != NoFile)
      Watched.set(F);
  // A change may bring a finding to any file.
  return runPasses(State, Rules.Levels,
                   {Old.Touched, IsKnown,
                    IsCompared || !Old.Allowed.Any.empty(), Old.Lost, &Wanted},
                   State.Opts.hasBase() ? nullptr : &Watched);
}

/// Sixteen hexadecimal digits.
std::string fingerprintOf(StringRef Text) {
  std::string Digits =
      llvm::utohexstr(llvm::xxHash64(Text), /*LowerCase=*/true);
  return std::string(16 - Digits.size(), '0') + Digits;
}

/// Findings with the same keys are numbered in the order of their lines.
void sortAndFingerprint(Diagnostics &List, StringRef Root) {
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

/// A broken include hides what its file would have used, so findings about
/// unused things may be wrong. They are dropped if it fails the run anyway.
void dropUnreliable(Diagnostics &List) {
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
void moveToTouched(Diagnostics &List, const IncludeGraph &G,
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

/// Leaves in \p List the findings to show, sorted and with their fingerprints.
/// One that has a hop among \p Touched is shown there. Returns how many it
/// dropped for being accepted.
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
  dropUnreliable(List);
  moveToTouched(List, State.graph(), Touched);
  return Accepted;
}

} // namespace

void LintResult::add(LintResult More) {
  // Two projects may have one finding at one relative path.
  llvm::StringSet<> Taken;
  for (const Diagnostic &D : List)
    Taken.insert(D.Fingerprint);
  for (Diagnostic &D : More.List) {
    while (!Taken.empty() && !Taken.insert(D.Fingerprint).second)
      D.Fingerprint = fingerprintOf(D.Fingerprint);
    List.push_back(std::move(D));
  }
  Suppressed += More.Suppressed;
  Undecided += More.Undecided;
  Unfollowed += More.Unfollowed;
}

LintResult lint(const ProjectVersion &State, const Policy &Rules,
                bool AllWasRead, const llvm::BitVector *Open) {
  KnownFindings Old = findKnown(State, Rules);
  llvm::BitVector Wanted = Open ? *Open : wantedFiles(State, Rules);
  LintResult Result = check(State, Rules, Old, Wanted, /*IsCompared=*/false);
  compareWithKnown(Result.List, Old, State, Rules,
                   AllWasRead ? &Wanted : nullptr);
  Result.Suppressed +=
      filter(Result.List, State, Rules.Accepted.Path, Old.Touched);
  endPhase("filter");
  return Result;
}

Diagnostics findViolations(const ProjectVersion &State, const Policy &Rules) {
  KnownFindings Old = findKnown(State, Rules);
  Diagnostics List =
      check(State, Rules, Old, llvm::BitVector(State.graph().Files.size()),
            /*IsCompared=*/false)
          .List;
  markAccepted(List, Old.Allowed, State.Where.Root, Old.Touched);
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return !D.isShown() ||
           (!infoOf(D.Id).isCycle() && infoOf(D.Id).Hops != Shape::Chain);
  });
  return List;
}

std::vector<bool> findOffendingIncludes(const ProjectVersion &State,
                                        const Policy &Rules) {
  std::vector<bool> Offending(State.graph().Includes.size());
  for (const Diagnostic &D : findViolations(State, Rules))
    for (IncludeId Hop : D.hopsAtFault())
      Offending[Hop] = true;
  return Offending;
}

std::string updateBaseline(const ProjectVersion &State, const Policy &Rules,
                           bool Add, Problems &Errors,
                           std::vector<std::string> *Added) {
  llvm::BitVector Looked = wantedFiles(State, Rules);
  Diagnostics List =
      check(State, Rules, findKnown(State, Rules), Looked, /*IsCompared=*/true)
          .List;
  KeyCounts Current = countKeys(List, State.Where.Root), Wanted;
  for (const Diagnostic &D : List)
    if (Add && isSelected(State, D))
      addKeys(D.Id, exactKeysOf(D), State.Where.Root, Wanted);
  std::vector<std::string> Unasked;
  return BaselineReview(Rules.Accepted, State, Rules.Levels, Current, Looked)
      .rewrite(Wanted, Added ? *Added : Unasked, Errors);
}

} // namespace inclint
