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
                    IsCompared || !Old.Allowed.Any.empty(), Old.Lost, &Wanted,
                    State.Opts.hasBase() ? nullptr : &Watched});
}

void keepSelected(Diagnostics &List, const ProjectVersion &State) {
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return D.Quiet || !isSelected(State, D);
  });
}

void grade(Diagnostics &List, const Severities &Levels) {
  for (Diagnostic &D : List)
    Levels.grade(D);
}

void dropSilenced(Diagnostics &List) {
  llvm::erase_if(List,
                 [](const Diagnostic &D) { return D.Level == Severity::Off; });
}

Diagnostics findUnusedEntries(ArrayRef<Diagnostic> All,
                              const ProjectVersion &State, const Policy &Rules,
                              const Known &Old, const llvm::BitVector &Wanted) {
  Diagnostics Unused;
  // With a file still being edited, an entry may yet be needed.
  if (Rules.Accepted.Contents.Entries.empty() ||
      !State.Opts.StdinFilename.empty())
    return Unused;
  KeyCounts Current = countKeys(All, State.Where.Root), Staying;
  Old.Carried.allow(Staying);
  BaselineReview(Rules.Accepted, State, Rules.Levels, Current, Wanted)
      .reportUnused(
          [&](StringRef Spelled) {
            return !Old.AlreadyUnused.contains(Spelled);
          },
          Unused);
  // The finding of an entry that a rename left behind says what to do.
  grade(Unused, Rules.Levels);
  llvm::erase_if(Unused, [&](const Diagnostic &D) {
    return Old.CarriedCount && !isGrave(D) && !Staying.count(D.Keys[0].To);
  });
  return Unused;
}

/// An include that finds no file hides all that the file would use, so what
/// seems needless beside it may well be needed. Advice on that waits, unless
/// the run could then pass.
void dropWhatBrokenIncludesObscure(Diagnostics &List) {
  if (llvm::any_of(List, [](const Diagnostic &D) {
        return D.Id == Check::BrokenInclude && D.Level == Severity::Error;
      }))
    llvm::erase_if(List, [](const Diagnostic &D) {
      return infoOf(D.Id).is(traits::ReadsNames) ||
             D.Id == Check::UnusedHeader || D.Id == Check::UnusedSuppression;
    });
}

/// Tells of each finding that the baseline accepts under an old path.
void noteRenames(Diagnostics &List, const ProjectVersion &State,
                 const Policy &Rules, const Known &Old) {
  if (!Old.CarriedCount)
    return;
  Allowance Carried;
  Carried.add(Old.Carried);
  std::vector<bool> Allowed =
      findAllowed(List, Carried, State.Where.Root, Old.Touched);
  std::string Command =
      State.Opts.Staged ? "--staged" : "--since " + State.Opts.Since;
  for (size_t Index = 0; Index < List.size(); ++Index)
    if (Allowed[Index])
      List[Index].note(
          {Rules.Accepted.Path, {1, 1, 0}},
          "the baseline accepts this under a path that was renamed; 'inclint " +
              Command + " --fix' carries its entries to the new path");
}

} // namespace

Checked lint(const ProjectVersion &State, const Policy &Rules, bool AllWasRead,
             const llvm::BitVector *Open) {
  Known Old = findKnown(State, Rules);
  llvm::BitVector Wanted = Open ? *Open : wantedFiles(State, Rules);
  Checked Result = check(State, Rules, Old, Wanted, /*IsCompared=*/false);
  Diagnostics &List = Result.List;
  Diagnostics Unused = AllWasRead
                           ? findUnusedEntries(List, State, Rules, Old, Wanted)
                           : Diagnostics();
  keepSelected(List, State);
  llvm::append_range(List, Unused);
  sortAndFingerprint(List, State.Where.Root);
  grade(List, Rules.Levels);
  Result.Suppressed +=
      hideKnown(List, Old.Allowed, State.Where.Root, Old.Touched);
  dropSilenced(List);
  dropWhatBrokenIncludesObscure(List);
  noteRenames(List, State, Rules, Old);
  moveToTouched(List, State.graph(), Old.Touched);
  endPhase("filter");
  return Result;
}

Diagnostics findViolations(const ProjectVersion &State, const Policy &Rules) {
  Known Old = findKnown(State, Rules);
  Diagnostics List =
      check(State, Rules, Old, llvm::BitVector(State.graph().Files.size()),
            /*IsCompared=*/false)
          .List;
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return D.Quiet ||
           (!infoOf(D.Id).isCycle() && infoOf(D.Id).Hops != Shape::Chain);
  });
  grade(List, Rules.Levels);
  hideKnown(List, Old.Allowed, State.Where.Root, Old.Touched);
  dropSilenced(List);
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
  keepSelected(List, State);
  for (const Diagnostic &D : Add ? List : Diagnostics())
    addKeys(D.Id, exactKeysOf(D), State.Where.Root, Wanted);
  std::vector<std::string> Unasked;
  return BaselineReview(Rules.Accepted, State, Rules.Levels, Current, Looked)
      .rewrite(Wanted, Added ? *Added : Unasked, Errors);
}

} // namespace inclint
