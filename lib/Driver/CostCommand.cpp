// `inclint cost`: what includes cost the build, or what a change added to that.

#include "Basic/Timing.h"
#include "Driver/Change.h"
#include "Driver/Commands.h"
#include "Driver/Exploring.h"
#include "Report/CostFormat.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

static CostChange measureChange(Workspace &Work, Snapshot &State,
                                const Workload &Build) {
  Change Made(State, Work.Versions);
  View Before(Made.before().graph(), Build.In.Of);
  llvm::DenseMap<StringRef, FileId> ByPath;
  for (FileId F = 0; F < Build.In.G.Files.size(); ++F)
    if (Build.In.holds(F))
      ByPath.try_emplace(Build.In.G.Files[F].Path, F);
  return compareCosts(
      Workload(Before, namesWholeProject(Work.Where)), Build, [&](FileId Old) {
        auto Now = ByPath.find(Made.renamed(Before.G.Files[Old].Path));
        return Now == ByPath.end() ? NoFile : Now->second;
      });
}

int runCost(Workspace &Work) {
  constexpr size_t TableRows = 10;
  StringRef Format =
      chooseFrom({"text", "json"}, Work.Opts.Format, "format", Work.Terminal);
  Snapshot *State = Format.empty() ? nullptr : Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  bool AsJSON = Format == "json";
  View In(State->graph());
  Workload Build(In, namesWholeProject(Work.Where));
  std::optional<CostChange> Added;
  if (Work.hasBase())
    Added = measureChange(Work, *State, Build);
  Costs Found = AsJSON || !Added ? measureCosts(Build) : Costs();
  endPhase("cost");

  CostAnswer Answer{Build, State->places(),
                    rowsToShow(Work.Opts, AsJSON ? 0 : TableRows)};
  emit(Work, *State, [&](raw_ostream &Out) {
    if (AsJSON)
      printCostsJSON(Answer, Found, Added ? &*Added : nullptr, Out);
    else if (Added)
      printCostChange(Answer, *Added, Out);
    else
      printCosts(Answer, Found, Out);
  });
  Work.Terminal.flush(State->Disk);
  // An include without a file costs nothing here, which should not go unsaid.
  printSummary({{}, summarise(In.G, {}), Answer.Paths, In.G, State->Disk},
               llvm::errs());
  return Clean;
}

} // namespace inclint
