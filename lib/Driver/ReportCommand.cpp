// `inclint report`: the findings and the graph as one page.

#include "Driver/Commands.h"
#include "Driver/Exploring.h"
#include "Driver/Linter.h"
#include "Report/HTMLReport.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runReport(Workspace &Work) {
  constexpr size_t CostRows = 100;
  StringRef Format =
      chooseFrom({"html"}, Work.Opts.Format, "format", Work.Terminal);
  Snapshot *State = Format.empty() ? nullptr : Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  Linter Lint(Work, *State);
  if (!Lint.isReady())
    return Failed;
  Findings Report = Lint.run();
  View In(State->graph());
  Workload Build(In, namesWholeProject(Work.Where));
  ArrayRef<std::string> Named = Work.Where.Named;
  emit(Work, *State, [&](raw_ostream &Out) {
    printHTMLReport({baseName(Named.size() == 1 ? Named[0] : Work.Where.Root),
                     Report, State->Settings, State->members(), Build,
                     measureCosts(Build), Lint.offendingIncludes(),
                     rowsToShow(Work.Opts, CostRows)},
                    Out);
  });
  Work.Terminal.flush(State->Disk);
  printSummary(Report, llvm::errs());
  return Clean;
}

} // namespace inclint
