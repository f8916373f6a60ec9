// `inclint report`: the findings and the graph as one page.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Pch.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Fix/FixUntilStable.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Page/HTMLReport.h"
#include "Report/Findings.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runReport(Invocation &Work) {
  constexpr size_t CostRows = 100, MostFilesAdvised = 10000;
  StringRef Format =
      chooseFrom({"html"}, Work.Opts.Format, "format", Work.Terminal);
  const ProjectVersion *State =
      Format.empty() ? nullptr : Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  const Policy *Rules = Work.policy();
  if (!Rules)
    return Failed;
  LintResult Result = lintWithFixes(
      *State, *Rules, !hasErrors(Work.Terminal.Errors), /*Thorough=*/true);
  Findings Report = Work.report(Result);
  View In(State->graph());
  Workload Build(In, Work.Where.namesRoot());
  size_t Top = rowsToShow(Work.Opts, CostRows);
  Costs Priced = measureCosts(Build);
  // Advice reads the code of all that a line reaches: minutes, in a kernel.
  bool Advise = Work.Opts.Top || In.G.SourceCount <= MostFilesAdvised;
  std::vector<CutPlan> Plans =
      planCuts(*State, Build, Priced.savers().take_front(Advise ? Top : 0),
               /*Detailed=*/true);
  // A report compiles nothing. A target must be seen with all of its sources.
  std::vector<PchPlan> Precompiled;
  if (Work.Opts.CompilerFlags || State->isWholeProject())
    Precompiled = planPch(*State, /*Verify=*/false, Work.Terminal.Errors);
  ArrayRef<std::string> Named = Work.Where.Named;
  Work.emit([&](raw_ostream &Out) {
    printHTMLReport({baseName(Named.size() == 1 ? Named[0] : Work.Where.Root),
                     Report, State->Settings, State->members(), Build, Priced,
                     Plans, editsOf(Plans, *State), Precompiled,
                     findViolations(*State, *Rules),
                     State->surroundings().OutlineOf, Top, State->owners()},
                    Out);
  });
  Work.Terminal.flush(State->Disk);
  printSummary(Report, llvm::errs());
  return Clean;
}

} // namespace inclint
