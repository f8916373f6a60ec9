// The pipeline of `inclint lint`.

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Driver/Console.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Fix/FileChange.h"
#include "Fix/FixUntilStable.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Lint.h"
#include "Lint/RunPasses.h"
#include "Project/Nested.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Targets/Ownership.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <deque>

namespace inclint {
namespace {

/// Where findings go, and in which format.
struct Output {
  const Format *As;
  /// Empty for standard output.
  StringRef Path;
  /// How many findings of each check to show.
  size_t Most = SIZE_MAX;
};

/// The first is for standard output. Reports the options that name no format.
std::vector<Output> chooseOutputs(const Options &Opts, Console &Terminal) {
  std::vector<StringRef> Names;
  for (const Format &F : allFormats())
    Names.push_back(F.Name);
  std::vector<Output> Outputs;
  auto Add = [&](StringRef Name, StringRef Path) {
    const Format *Found = llvm::find_if(
        allFormats(), [&](const Format &F) { return F.Name == Name; });
    Outputs.push_back({Found == allFormats().end() ? nullptr : Found, Path});
    if (std::string Hint = didYouMean(Name, Names); !Outputs.back().As)
      Terminal.error("unknown format " + quote(Name) +
                     (Hint.empty()
                          ? "; the formats are " + llvm::join(Names, ", ")
                          : Hint));
  };
  Add(Opts.Format.empty() ? "text" : StringRef(Opts.Format), "");
  constexpr size_t OnTerminal = 20;
  Outputs[0].Most = rowsToShow(Opts, Terminal.isInteractive() ? OnTerminal : 0);
  for (StringRef Spec : Opts.Outputs) {
    if (auto [Name, Path] = Spec.split('='); !Path.empty())
      Add(Name, Path);
    else
      Terminal.error("expected FORMAT=FILE after --output, not " + quote(Spec));
  }
  return Outputs;
}

/// Prints \p Report to each of \p Outputs, and then the errors so far.
void print(Findings Report, ArrayRef<Output> Outputs, Console &Terminal) {
  Problems Failures = Terminal.Failures;
  llvm::copy_if(Terminal.Errors, std::back_inserter(Failures),
                [](const Problem &P) { return P.IsError; });
  Report.Failures = Failures;
  for (const Output &To : Outputs) {
    Report.Color = To.Path.empty() && Terminal.outHasColor();
    if (To.Path.empty())
      for (StringRef Line : printFirst(*To.As, Report, To.Most, Terminal.out()))
        Terminal.say(Line);
    else
      Terminal.save(To.Path,
                    [&](raw_ostream &Out) { To.As->Print(Report, Out); });
  }
  Terminal.flush(Report.Disk);
}

/// Says in those of \p Outputs that can that the run has failed, so that a CI
/// job has no stale or missing report to trust. Returns Failed.
int printFailure(Invocation &Work, std::vector<Output> Outputs) {
  llvm::erase_if(Outputs, [&](const Output &To) {
    return !To.As || To.As->Name != "sarif" ||
           (!To.Path.empty() && !Work.mayWrite(To.Path));
  });
  print({{},
         {},
         {Work.Where.Root, Work.Where.Directory},
         IncludeGraph(),
         Work.Versions.Current,
         Work.Where.repository()},
        Outputs, Work.Terminal);
  return Failed;
}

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
    warnOfReadOnlyFiles(Result.List, Terminal.Errors);
    if (Opts.Diff)
      return Fixed.printPatches(Work.Where, Terminal.out());
    Terminal.say(Fixed.write(Terminal.Errors) +
                 (Opts.Staged ? " Fixes are not staged." : ""));
  }
  All.add(std::move(Result));
  return Fails;
}

void nameUnownedHeaders(Invocation &Work) {
  const ProjectVersion &State = *Work.State;
  const Ownership *Build = State.owners();
  if (Work.Opts.Verbose && Build && Build->graph().AreRules)
    for (FileId F : Build->unownedHeaders())
      Work.Terminal.say(
          quote(State.places().display(State.graph().Files[F].Path)) +
          (Build->claimOn(F).IsListed ? " is listed by several targets."
                                      : " has no owner among the targets."));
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
  nameUnownedHeaders(Work);
  printSummary(Report, llvm::errs());
  if (std::string Hint = suggestQuieting(Report, Work.State->Where.Root,
                                         Work.State->discovered());
      Projects.size() == 1 && !Hint.empty())
    Terminal.say(Hint);
  mentionExtraChecks(Work);
  return Fails || hasErrors(Result) ? FoundErrors : Clean;
}

} // namespace inclint
