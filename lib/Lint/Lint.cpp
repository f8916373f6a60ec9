#include "Lint/Lint.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/Filter.h"
#include "Lint/Known.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "System/Timing.h"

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

Checked check(const ProjectVersion &State, const Policy &Rules,
              const Known &Old, const llvm::BitVector &Wanted,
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

} // namespace

Checked lint(const ProjectVersion &State, const Policy &Rules, bool AllWasRead,
             const llvm::BitVector *Open) {
  Known Old = findKnown(State, Rules);
  llvm::BitVector Wanted = Open ? *Open : wantedFiles(State, Rules);
  Checked Result = check(State, Rules, Old, Wanted, /*IsCompared=*/false);
  compareWithKnown(Result.List, Old, State, Rules,
                   AllWasRead ? &Wanted : nullptr);
  Result.Suppressed +=
      filter(Result.List, State, Rules.Accepted.Path, Old.Touched);
  endPhase("filter");
  return Result;
}

Diagnostics findViolations(const ProjectVersion &State, const Policy &Rules) {
  Known Old = findKnown(State, Rules);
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
  for (const Diagnostic &D : findViolations(State, Rules)) {
    size_t AtFault = infoOf(D.Id).Hops == Shape::Tangle ? D.Hops.size() : 1;
    for (IncludeId Hop : ArrayRef<IncludeId>(D.Hops).take_front(AtFault))
      Offending[Hop] = true;
  }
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
