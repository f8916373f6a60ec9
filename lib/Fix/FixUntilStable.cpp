#include "Fix/FixUntilStable.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Fix/Fixes.h"
#include "Fix/Move.h"
#include "Fix/Rewriter.h"
#include "Fix/SideEffects.h"
#include "Fix/Verifier.h"
#include "Git/Revisions.h"
#include "Lint/Known.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/Settings.h"
#include "System/FileSystem.h"

namespace inclint {

LintResult lintWithFixes(const ProjectVersion &State, const Policy &Rules,
                         bool AllWasRead, bool Thorough) {
  LintResult Result = lint(State, Rules, AllWasRead);
  resolveFixes(Result.List, State.graph(), State.Disk, Thorough);
  return Result;
}

/// Has the patterns of the configuration follow what the change renamed, since
/// a rule that matches nothing holds nothing. Returns whether any did.
static bool carryConfig(std::unique_ptr<ProjectVersion> &State,
                        const Policy &Rules, Rewriter &Fixed) {
  SourceText Old;
  std::string Path = State->Settings.Path;
  if (Path.empty() || Rules.Bases.empty() || State->Disk.read(Path, Old))
    return false;
  std::vector<Move> Moves;
  for (const BaseRevision &Base : Rules.Bases)
    llvm::append_range(Moves,
                       findMoves(Change(*Base.State, *State, Base.Past)));
  std::string Text = movePaths(State->Settings, Old.text(), Moves).Text;
  if (Text == Old.text())
    return false;
  FileSystem Disk = State->Disk;
  Disk.replace(Path, Text);
  Problems Repeated;
  std::optional<Config> Settings =
      loadSettings(State->Opts, State->Where, Disk, Repeated);
  if (!Settings)
    return false;
  Fixed.replace(Path, Text, State->Disk);
  State = std::make_unique<ProjectVersion>(
      ProjectVersion::Input{State->Opts, State->Where, std::move(Disk),
                            std::move(*Settings)},
      Repeated, State.get());
  return true;
}

namespace {
/// What some rounds of fixes have led to.
struct Rounds {
  Rewriter Fixed;
  unsigned Count = 0;
  llvm::StringSet<> Changed;
  /// Both unset before the first round.
  std::unique_ptr<ProjectVersion> State;
  LintResult Result;
};
} // namespace

Rewriter fixUntilStable(std::unique_ptr<ProjectVersion> &State, Policy &Rules,
                        Revisions &Versions, LintResult &Result,
                        bool AllWasRead, Verifier &Judge) {
  constexpr unsigned MostRounds = 10;
  Rewriter Fixed;
  Fixed.CarriedConfig = carryConfig(State, Rules, Fixed);
  if (KnownFindings Old = findKnown(*State, Rules); Old.CarriedCount) {
    Rules.Accepted.Contents = std::move(Old.Carried);
    Fixed.replace(Rules.Accepted.Path, Rules.Accepted.Contents.print(),
                  State->Disk);
    Fixed.CarriedEntries = Old.CarriedCount;
  }
  if (Fixed.CarriedConfig || Fixed.CarriedEntries)
    Result = lintWithFixes(*State, Rules, AllWasRead, /*Thorough=*/true);
  SideEffects Harm;
  auto Run = [&](Verifier &By) {
    Rounds Done{Fixed};
    while (Done.Count < MostRounds) {
      const ProjectVersion &Now = Done.Count ? *Done.State : *State;
      Diagnostics &List = (Done.Count ? Done.Result : Result).List;
      Harm.withhold(List);
      Rewriter Next = Done.Fixed;
      llvm::StringSet<> Changed = Next.apply(By.approve(List, Now), Now);
      if (Changed.empty())
        break;
      for (Revision &Base : Versions.Bases)
        Base.Changed.insert(Changed.begin(), Changed.end());
      Problems Repeated;
      std::unique_ptr<ProjectVersion> Edited =
          Now.edited(Next.overlay(Versions.Current), Changed, Repeated);
      LintResult Left =
          lintWithFixes(*Edited, Rules, AllWasRead, /*Thorough=*/true);
      if (Harm.blame(List, Left.List, Edited->graph()))
        continue;
      Done.Changed.insert(Changed.begin(), Changed.end());
      Done.Fixed = std::move(Next);
      Done.Result = std::move(Left);
      Done.State = std::move(Edited);
      ++Done.Count;
    }
    return Done;
  };
  // Judging a round takes as long as judging the outcome of all, and is needed
  // only to find a fix to blame.
  Verifier Trusting(/*Enabled=*/false);
  Rounds Done = Run(Trusting);
  if (Done.Count && Judge.judges(*State) &&
      (Done.Count == 1 ||
       !Judge.approveWhole(*State, Done.State->Disk, Done.Changed)))
    Done = Run(Judge);
  if (Done.Count) {
    Result = std::move(Done.Result);
    State = std::move(Done.State);
  }
  return std::move(Done.Fixed);
}

} // namespace inclint
