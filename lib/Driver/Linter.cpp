#include "Driver/Linter.h"
#include "Basic/Timing.h"
#include "Driver/Change.h"
#include "Driver/Filter.h"
#include "Driver/Fixes.h"

namespace inclint {

Linter::Linter(Workspace &Work, Snapshot &State)
    : Work(Work), State(State),
      Levels(Work.Opts, State.Settings, Work.Terminal.Errors) {
  size_t Before = Work.Terminal.Errors.size();
  Accepted.emplace(State, Levels, Work.Terminal.Errors);
  Ready = Work.Terminal.Errors.size() == Before;
  if (Ready && Work.hasBase()) {
    Change Made(State, Work.Versions);
    Touched = Made.touchedIncludes();
    Allowed = Earlier = Made.earlierFindings();
  }
  Accepted->allow(Allowed);
  // All of an editor's buffer is the place to show a finding.
  if (FileId Buffer = Work.Opts.StdinFilename.empty()
                          ? NoFile
                          : State.find(Work.Where.Named[0]);
      Buffer != NoFile) {
    Touched.clear();
    for (const Include &I : State.graph().includesOf(Buffer))
      Touched.push_back(State.graph().idOf(I));
  }
}

Checked Linter::check() {
  auto IsKnown = [&](Check Id, const Key &K) {
    return !Allowed.empty() && Allowed.count(spellKey(Id, K, Work.Where.Root));
  };
  return runChecks(State, Levels, Touched, IsKnown);
}

static KeyCounts countKeys(ArrayRef<Diagnostic> List, StringRef Root) {
  KeyCounts Counts;
  for (const Diagnostic &D : List)
    addKeys(D, Root, Counts);
  return Counts;
}

/// A CI job without a git work tree is taken to run at the top of its checkout.
static StringRef repositoryOf(const Project &Where) {
  if (!Where.GitTop.empty())
    return Where.GitTop;
  return isUnder(Where.Root, Where.Directory) ? Where.Directory : Where.Root;
}

Findings Linter::run() {
  const IncludeGraph &G = State.graph();
  StringRef Root = Work.Where.Root;
  Checked All = check();
  KeyCounts Current = Allowed.empty() ? KeyCounts() : countKeys(All.List, Root);
  Shown = std::move(All.List);
  llvm::erase_if(Shown,
                 [&](const Diagnostic &D) { return !isSelected(State, D); });
  auto IsNews = [&](StringRef Spelled) {
    return !Work.hasBase() || Earlier.count(Spelled);
  };
  // With a file unread, or one still being edited, an entry may yet be needed.
  if (Work.Opts.StdinFilename.empty() && !hasErrors(Work.Terminal.Errors))
    Accepted->reportUnused(Current, IsNews, Shown);
  sortAndFingerprint(Shown, Root);
  size_t Known = hideKnown(Shown, Allowed, Root, Touched);
  for (Diagnostic &D : Shown)
    Levels.grade(D);
  llvm::erase_if(Shown,
                 [](const Diagnostic &D) { return D.Level == Severity::Off; });
  if (!Touched.empty())
    moveToTouched(Shown, G, Touched);
  resolveFixes(Shown, G, State.Disk, Work.Opts.Fix || Work.Opts.Diff);

  Summary Counts = summarise(G, Shown);
  Counts.Suppressed = All.Suppressed + Known;
  Counts.Undecided = All.Undecided;
  endPhase("filter");
  return {Shown, Counts,     State.places(),
          G,     State.Disk, repositoryOf(Work.Where)};
}

std::vector<bool> Linter::offendingIncludes() {
  static constexpr Check Rules[] = {
      Check::IncludeCycle, Check::LayerViolation, Check::ForbiddenInclude,
      Check::PrivateInclude, Check::ComponentCycle};
  Diagnostics List = check().List;
  llvm::erase_if(List, [&](const Diagnostic &D) {
    return !llvm::is_contained(Rules, D.Id);
  });
  hideKnown(List, Allowed, Work.Where.Root, Touched);
  std::vector<bool> Offending(State.graph().Includes.size());
  for (Diagnostic &D : List) {
    Levels.grade(D);
    // A chain is at fault where it starts, and a tangle throughout.
    size_t AtFault = D.Id == Check::IncludeCycle ? D.Hops.size() : 1;
    for (IncludeId Hop : ArrayRef<IncludeId>(D.Hops).take_front(AtFault))
      if (D.Level != Severity::Off)
        Offending[Hop] = true;
  }
  return Offending;
}

void Linter::updateBaseline(bool Add) {
  Diagnostics List = check().List;
  KeyCounts Current = countKeys(List, Work.Where.Root);
  llvm::erase_if(
      List, [&](const Diagnostic &D) { return !Add || !isSelected(State, D); });
  Work.Terminal.say(Accepted->rewrite(Current, countKeys(List, Work.Where.Root),
                                      Work.Terminal.Errors));
}

} // namespace inclint
