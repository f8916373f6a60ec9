// `inclint cost`: what includes cost the build, or what a change added to that.

#include "Driver/Commands.h"
#include "Driver/OptionRules.h"
#include "Project/Change.h"
#include "Report/CostFormat.h"
#include "System/Timing.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

static CostChange measureChange(Invocation &Work, const ProjectVersion &State,
                                const Workload &Build) {
  std::unique_ptr<ProjectVersion> Base =
      loadBase(State, Work.Versions.Bases[0], Work.Terminal.Errors);
  Change Made(*Base, State, Work.Versions.Bases[0]);
  View Before(Base->graph(), Build.In.Of);
  llvm::DenseMap<StringRef, FileId> ByPath;
  for (FileId F = 0; F < Build.In.G.Files.size(); ++F)
    if (Build.In.holds(F))
      ByPath.try_emplace(Build.In.G.Files[F].Path, F);
  return compareCosts(
      Workload(Before, Work.Where.namesRoot()), Build, [&](FileId Old) {
        auto Now = ByPath.find(Made.renamed(Before.G.Files[Old].Path));
        return Now == ByPath.end() ? NoFile : Now->second;
      });
}

int runCost(Invocation &Work) {
  constexpr size_t TableRows = 10;
  StringRef Format =
      chooseFrom({"text", "json"}, Work.Opts.Format, "format", Work.Terminal);
  const ProjectVersion *State =
      Format.empty() ? nullptr : Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  bool AsJSON = Format == "json";
  View In(State->graph());
  Workload Build(In, Work.Where.namesRoot());
  std::optional<CostChange> Added;
  if (Work.Opts.hasBase())
    Added = measureChange(Work, *State, Build);
  Costs Found = AsJSON || !Added ? measureCosts(Build) : Costs();
  endPhase("cost");

  CostAnswer Answer{Build, State->places(),
                    rowsToShow(Work.Opts, AsJSON ? 0 : TableRows)};
  Work.emit([&](raw_ostream &Out) {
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
