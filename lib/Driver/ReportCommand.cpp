// `inclint report`: the findings and the graph as one page.

#include "Driver/Commands.h"
#include "Driver/OptionRules.h"
#include "Report/HTMLReport.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runReport(Invocation &Work) {
  constexpr size_t CostRows = 100;
  StringRef Format =
      chooseFrom({"html"}, Work.Opts.Format, "format", Work.Terminal);
  const ProjectVersion *State =
      Format.empty() ? nullptr : Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  const Policy *Rules = Work.policy();
  if (!Rules)
    return Failed;
  Checked Result = Work.check();
  Findings Report = Work.report(Result);
  View In(State->graph());
  Workload Build(In, Work.Where.namesRoot());
  ArrayRef<std::string> Named = Work.Where.Named;
  Work.emit([&](raw_ostream &Out) {
    printHTMLReport({baseName(Named.size() == 1 ? Named[0] : Work.Where.Root),
                     Report, State->Settings, State->members(), Build,
                     measureCosts(Build), findViolations(*State, *Rules),
                     rowsToShow(Work.Opts, CostRows)},
                    Out);
  });
  Work.Terminal.flush(State->Disk);
  printSummary(Report, llvm::errs());
  return Clean;
}

} // namespace inclint
