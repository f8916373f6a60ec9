#include "Fix/FixUntilStable.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fix/Fixes.h"
#include "Fix/Rewriter.h"
#include "Git/Revisions.h"
#include "Lint/Known.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"

namespace inclint {

Checked lintWithFixes(const ProjectVersion &State, const Policy &Rules,
                      bool AllWasRead, bool Thorough) {
  Checked Result = lint(State, Rules, AllWasRead);
  resolveFixes(Result.List, State.graph(), State.Disk, Thorough);
  return Result;
}

Rewriter fixUntilStable(std::unique_ptr<ProjectVersion> &State, Policy &Rules,
                        Revisions &Versions, Checked &Result, bool AllWasRead) {
  constexpr unsigned MostRounds = 10;
  Rewriter Fixed;
  if (Known Old = findKnown(*State, Rules); Old.CarriedCount) {
    Rules.Accepted.Contents = std::move(Old.Carried);
    Fixed.replace(Rules.Accepted.Path, Rules.Accepted.Contents.print(),
                  State->Disk);
    Fixed.CarriedEntries = Old.CarriedCount;
    Result = lintWithFixes(*State, Rules, AllWasRead, /*Thorough=*/true);
  }
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    llvm::StringSet<> Changed = Fixed.apply(Result.List, *State);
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
