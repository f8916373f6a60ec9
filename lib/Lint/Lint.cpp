#include "Lint/Lint.h"
#include "Lint/Filter.h"
#include "Lint/Known.h"
#include "System/Timing.h"

namespace inclint {
namespace {

Checked check(const ProjectVersion &State, const Policy &Rules,
              const Known &Old) {
  auto IsKnown = [&](Check Id, const Key &K) {
    return !Old.Allowed.empty() &&
           Old.Allowed.count(spellKey(Id, K, State.Where.Root));
  };
  llvm::BitVector Wanted;
  for (const File &F : State.graph().Files)
    Wanted.push_back(F.Selected);
  return runPasses(State, Rules.Levels,
                   {Old.Touched, IsKnown, false, {}, &Wanted});
}

KeyCounts countKeys(ArrayRef<Diagnostic> List, StringRef Root) {
  KeyCounts Counts;
  for (const Diagnostic &D : List)
    addKeys(D, Root, Counts);
  return Counts;
}

void keepSelected(Diagnostics &List, const ProjectVersion &State) {
  llvm::erase_if(List,
                 [&](const Diagnostic &D) { return !isSelected(State, D); });
}

void grade(Diagnostics &List, const Severities &Levels) {
  for (Diagnostic &D : List)
    Levels.grade(D);
  llvm::erase_if(List,
                 [](const Diagnostic &D) { return D.Level == Severity::Off; });
}

Diagnostics findUnusedEntries(ArrayRef<Diagnostic> All,
                              const ProjectVersion &State, const Policy &Rules,
                              const Known &Old) {
  Diagnostics Unused;
  // With a file still being edited, an entry may yet be needed.
  if (Rules.Accepted.Contents.Entries.empty() ||
      !State.Opts.StdinFilename.empty())
    return Unused;
  KeyCounts Current = countKeys(All, State.Where.Root);
  BaselineReview(Rules.Accepted, State, Rules.Levels, Current)
      .reportUnused(
          [&](StringRef Spelled) {
            return !Rules.Base || Old.Earlier.count(Spelled);
          },
          Unused);
  return Unused;
}

} // namespace

Checked lint(const ProjectVersion &State, const Policy &Rules,
             bool AllWasRead) {
  Known Old = findKnown(State, Rules);
  Checked Result = check(State, Rules, Old);
  Diagnostics &List = Result.List;
  Diagnostics Unused =
      AllWasRead ? findUnusedEntries(List, State, Rules, Old) : Diagnostics();
  keepSelected(List, State);
  llvm::append_range(List, Unused);
  sortAndFingerprint(List, State.Where.Root);
  Result.Suppressed +=
      hideKnown(List, Old.Allowed, State.Where.Root, Old.Touched);
  grade(List, Rules.Levels);
  moveToTouched(List, State.graph(), Old.Touched);
  endPhase("filter");
  return Result;
}

std::vector<bool> findOffendingIncludes(const ProjectVersion &State,
                                        const Policy &Rules) {
  Known Old = findKnown(State, Rules);
  Diagnostics List = check(State, Rules, Old).List;
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return !infoOf(D.Id).isCycle() && infoOf(D.Id).Hops != Shape::Chain;
  });
  hideKnown(List, Old.Allowed, State.Where.Root, Old.Touched);
  grade(List, Rules.Levels);
  std::vector<bool> Offending(State.graph().Includes.size());
  for (const Diagnostic &D : List) {
    size_t AtFault = infoOf(D.Id).Hops == Shape::Tangle ? D.Hops.size() : 1;
    for (IncludeId Hop : ArrayRef<IncludeId>(D.Hops).take_front(AtFault))
      Offending[Hop] = true;
  }
  return Offending;
}

std::string updateBaseline(const ProjectVersion &State, const Policy &Rules,
                           bool Add, Problems &Errors) {
  Diagnostics List = check(State, Rules, findKnown(State, Rules)).List;
  KeyCounts Current = countKeys(List, State.Where.Root);
  keepSelected(List, State);
  return BaselineReview(Rules.Accepted, State, Rules.Levels, Current)
      .rewrite(Add ? countKeys(List, State.Where.Root) : KeyCounts(), Errors);
}

} // namespace inclint
