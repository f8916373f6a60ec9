#include "Fix/FixUntilStable.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Fix/Fixes.h"
#include "Fix/Move.h"
#include "Fix/MoveConfig.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Git/Revisions.h"
#include "Lint/Known.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/Settings.h"
#include "System/FileSystem.h"

namespace inclint {

Checked lintWithFixes(const ProjectVersion &State, const Policy &Rules,
                      bool AllWasRead, bool Thorough) {
  Checked Result = lint(State, Rules, AllWasRead);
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

Rewriter fixUntilStable(std::unique_ptr<ProjectVersion> &State, Policy &Rules,
                        Revisions &Versions, Checked &Result, bool AllWasRead,
                        Verifier &Judge) {
  constexpr unsigned MostRounds = 10;
  Rewriter Fixed;
  Fixed.CarriedConfig = carryConfig(State, Rules, Fixed);
  if (Known Old = findKnown(*State, Rules); Old.CarriedCount) {
    Rules.Accepted.Contents = std::move(Old.Carried);
    Fixed.replace(Rules.Accepted.Path, Rules.Accepted.Contents.print(),
                  State->Disk);
    Fixed.CarriedEntries = Old.CarriedCount;
  }
  if (Fixed.CarriedConfig || Fixed.CarriedEntries)
    Result = lintWithFixes(*State, Rules, AllWasRead, /*Thorough=*/true);
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    llvm::StringSet<> Changed =
        Fixed.apply(Judge.approve(Result.List, *State), *State);
    if (Changed.empty())
      break;
    for (Revision &Base : Versions.Bases)
      for (StringRef Path : Changed.keys())
        Base.Changed.insert(Path);
    Problems Repeated;
    State = State->edited(Fixed.overlay(Versions.Current), Changed, Repeated);
    Result = lintWithFixes(*State, Rules, AllWasRead, /*Thorough=*/true);
  }
  return Fixed;
}

} // namespace inclint
