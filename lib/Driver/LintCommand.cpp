// The pipeline of `inclint lint`.

#include "Basic/Text.h"
#include "Driver/Commands.h"
#include "Fix/Rewriter.h"
#include "Lint/Known.h"
#include "Report/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

struct Output {
  const Format *As;
  /// Empty for standard output.
  StringRef Path;
};

std::vector<Output> chooseOutputs(const Options &Opts, Console &Terminal) {
  std::vector<StringRef> Names;
  for (const Format &F : allFormats())
    Names.push_back(F.Name);
  std::vector<Output> Outputs;
  auto Add = [&](StringRef Name, StringRef Path) {
    Outputs.push_back({findFormat(Name), Path});
    if (std::string Hint = didYouMean(Name, Names); !Outputs.back().As)
      Terminal.error("unknown format " + quote(Name) +
                     (Hint.empty()
                          ? "; the formats are " + llvm::join(Names, ", ")
                          : Hint));
  };
  Add(Opts.Format.empty() ? "text" : StringRef(Opts.Format), "");
  for (StringRef Spec : Opts.Outputs) {
    if (auto [Name, Path] = Spec.split('='); !Path.empty())
      Add(Name, Path);
    else
      Terminal.error("expected FORMAT=FILE after --output, not " + quote(Spec));
  }
  return Outputs;
}

void print(const Findings &Report, ArrayRef<Output> Outputs,
           Console &Terminal) {
  for (const Output &To : Outputs)
    if (To.Path.empty())
      To.As->Print(Report, Terminal.outHasColor(), Terminal.out());
    else
      Terminal.save(To.Path, [&](raw_ostream &Out) {
        To.As->Print(Report, /*Color=*/false, Out);
      });
  Terminal.flush(Report.Disk);
  printSummary(Report, llvm::errs());
}

/// Applies fixes in memory, leaving in \p Result the findings that remain. One
/// fix can lay bare another: mending a guard makes a second include redundant.
Rewriter fixUntilStable(Invocation &Work, Checked &Result) {
  constexpr unsigned MostRounds = 10;
  Rewriter Fixed;
  if (Known Old = findKnown(*Work.State, *Work.policy()); Old.CarriedCount) {
    BaselineFile &Accepted = Work.policy()->Accepted;
    Accepted.Contents = std::move(Old.Carried);
    Fixed.replace(Accepted.Path, Accepted.Contents.print(), Work.State->Disk);
    Work.Terminal.say("Carrying " +
                      countOf(Old.CarriedCount, "entry", "entries") +
                      " of the baseline to the new paths.");
    Result = Work.check();
  }
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    llvm::StringSet<> Changed = Fixed.apply(Result.List, *Work.State);
    if (Changed.empty())
      break;
    for (Revision &Base : Work.Versions.Bases)
      for (StringRef Path : Changed.keys())
        Base.Changed.insert(Path);
    Problems Repeated;
    Work.State = Work.State->edited(Fixed.overlay(Work.Versions.Current),
                                    Changed, Repeated);
    Result = Work.check();
  }
  return Fixed;
}

bool hasErrors(const Checked &Result) {
  return llvm::any_of(Result.List, [](const Diagnostic &D) {
    return D.Level == Severity::Error;
  });
}

int rewriteBaseline(Invocation &Work) {
  // What could not be read must not cost the baseline its entries.
  if (!Work.Terminal.flush(Work.State->Disk))
    return Failed;
  std::vector<std::string> Added;
  std::string Outcome =
      updateBaseline(*Work.State, *Work.policy(), Work.Opts.WriteBaseline,
                     Work.Terminal.Errors, &Added);
  for (StringRef Line : Outcome.empty() ? std::vector<std::string>() : Added)
    Work.Terminal.say(Line);
  Work.Terminal.say(Outcome);
  return Clean;
}

} // namespace

int runLint(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  std::vector<Output> Outputs = chooseOutputs(Opts, Terminal);
  auto MayWrite = [&](const Output &To) { return Work.mayWrite(To.Path); };

  if (!Terminal.flush() || !Work.open(Opts.Arguments) ||
      !llvm::all_of(llvm::drop_begin(Outputs), MayWrite) || !Work.policy())
    return Failed;
  if (Opts.WriteBaseline || Opts.PruneBaseline)
    return rewriteBaseline(Work);

  Checked Result = Work.check();
  // The index keeps the faults that are fixed on the disk.
  bool IndexFails = Opts.readsFromGit() && hasErrors(Result);

  Rewriter Fixed =
      Opts.Fix || Opts.Diff ? fixUntilStable(Work, Result) : Rewriter();
  if (Opts.Diff)
    return Fixed.printPatches(Work.Where, Terminal.out()) ? FoundErrors : Clean;
  if (Opts.Fix)
    Terminal.say(Fixed.write(Terminal.Errors) +
                 (Opts.Staged ? " Fixes are not staged." : ""));

  print(Work.report(Result), Outputs, Terminal);
  return IndexFails || hasErrors(Result) ? FoundErrors : Clean;
}

} // namespace inclint
