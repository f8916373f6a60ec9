// The pipeline of `inclint lint`.

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Driver/Invocation.h"
#include "Driver/Options.h"
#include "Driver/Outputs.h"
#include "Fix/FixUntilStable.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Lint/Lint.h"
#include "Lint/RunPasses.h"
#include "Project/Nested.h"
#include "Report/Findings.h"
#include "llvm/Support/raw_ostream.h"
#include <deque>

namespace inclint {
namespace {

bool hasErrors(const LintResult &Result) {
  return llvm::any_of(Result.List, [](const Diagnostic &D) {
    return D.Level == Severity::Error;
  });
}

/// Opens the project of each named path, and with `--nested` those within them.
/// The first is \p Work. Empty after an error.
std::vector<Invocation *> openProjects(Invocation &Work,
                                       std::deque<Invocation> &Storage) {
  std::vector<std::vector<std::string>> Groups =
      groupByProject(Work.Opts, Work.Opts.Arguments);
  std::vector<Invocation *> Projects;
  for (size_t Next = 0; Next < Groups.size(); ++Next) {
    Invocation &Each =
        Next ? Storage.emplace_back(Work.Opts, Work.Terminal) : Work;
    if (!Each.open(Groups[Next]) || !Each.policy())
      return {};
    Projects.push_back(&Each);
    addNestedProjects(*Each.State, Each.Versions.Bases, Groups,
                      Work.Terminal.Errors);
  }
  return Projects;
}

int rewriteBaselines(ArrayRef<Invocation *> Projects, Console &Terminal) {
  // What could not be read must not cost a baseline its entries.
  if (!Terminal.flush(Projects[0]->State->Disk))
    return Failed;
  for (Invocation *Each : Projects) {
    std::vector<std::string> Lines;
    std::string Outcome =
        updateBaseline(*Each->State, *Each->policy(), Each->Opts.WriteBaseline,
                       Terminal.Errors, &Lines);
    for (StringRef Line : Outcome.empty() ? std::vector<std::string>() : Lines)
      Terminal.say(Line);
    Terminal.say(Outcome);
  }
  return Clean;
}

/// Checks and fixes one project, and adds what remains to \p All. Returns
/// whether the run is to fail, whatever remains.
bool lintProject(Invocation &Work, LintResult &All) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  LintResult Result = Work.check();
  // Git keeps the faults that are fixed on the disk.
  bool Fails = Opts.readsFromGit() && hasErrors(Result);
  if (Opts.Fix || Opts.Diff) {
    Verifier Judge(!Opts.NoVerify);
    Rewriter Fixed = fixUntilStable(Work.State, *Work.policy(), Work.Versions,
                                    Result, !hasErrors(Terminal.Errors), Judge);
    Work.tell(Judge);
    if (Opts.Diff)
      return Fixed.printPatches(Work.Where, Terminal.out());
    Terminal.say(Fixed.write(Terminal.Errors) +
                 (Opts.Staged ? " Fixes are not staged." : ""));
  }
  All.add(std::move(Result));
  return Fails;
}

void mentionExtraChecks(Invocation &Work) {
  const Options &Opts = Work.Opts;
  const Severities &Levels = Work.policy()->Levels;
  if (Work.Terminal.isInteractive() && Opts.Warnings.empty() &&
      !Opts.NoWarnings && !Opts.hasBase() &&
      !Levels.isOn(Check::UnusedInclude) &&
      !Levels.isSet(Check::UnusedInclude) &&
      llvm::any_of(Work.State->graph().sources(),
                   [](const File &F) { return F.Selected; }))
    Work.Terminal.say(
        "Add -Wextra to look for unused and missing includes too.");
}

} // namespace

int runLint(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  std::vector<Output> Outputs = chooseOutputs(Opts, Terminal);
  ArrayRef<Output> Files = ArrayRef<Output>(Outputs).drop_front();

  std::deque<Invocation> Storage;
  std::vector<Invocation *> Projects = Terminal.flush()
                                           ? openProjects(Work, Storage)
                                           : std::vector<Invocation *>();
  if (Projects.empty())
    return printFailure(Work, Outputs);
  if (!llvm::all_of(Files,
                    [&](const Output &To) { return Work.mayWrite(To.Path); }))
    return Failed;
  if (Opts.WriteBaseline || Opts.PruneBaseline)
    return rewriteBaselines(Projects, Terminal);

  LintResult Result;
  if (Opts.Diff && !Files.empty()) {
    for (Invocation *Each : Projects)
      Result.add(Each->check());
    print(Work.report(Result), Files, Terminal);
  }
  bool Fails = false;
  for (Invocation *Each : Projects)
    Fails |= lintProject(*Each, Result);
  if (Opts.Diff)
    return Fails ? FoundErrors : Clean;

  Findings Report = Work.report(Result);
  for (const Invocation &Other : Storage)
    Report.OtherProjects.push_back(&Other.State->graph());
  print(Report, Outputs, Terminal);
  printSummary(Report, llvm::errs());
  mentionExtraChecks(Work);
  return Fails || hasErrors(Result) ? FoundErrors : Clean;
}

} // namespace inclint
