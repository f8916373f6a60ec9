// The pipeline of `inclint lint`.

#include "Basic/Text.h"
#include "Driver/Commands.h"
#include "Driver/Linter.h"
#include "Driver/Rewriter.h"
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
  for (const Output &To : Outputs) {
    if (To.Path.empty()) {
      To.As->Print(Report, Terminal.outHasColor(), Terminal.out());
      continue;
    }
    std::string Text;
    llvm::raw_string_ostream Stream(Text);
    To.As->Print(Report, /*Color=*/false, Stream);
    Terminal.save(To.Path, Stream.str());
  }
  Terminal.flush(Report.Disk);
  printSummary(Report, llvm::errs());
}

} // namespace

int runLint(Workspace &Work) {
  // One fix can lay bare another: mending a guard makes a second include
  // redundant.
  constexpr unsigned MostFixRounds = 10;
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  std::vector<Output> Outputs = chooseOutputs(Opts, Terminal);
  Snapshot *State = Terminal.flush() ? Work.open(Opts.Arguments) : nullptr;
  if (!State || !llvm::all_of(llvm::drop_begin(Outputs), [&](const Output &To) {
        return State->checkOutput(To.Path, Terminal.Errors);
      }))
    return Failed;
  std::optional<Linter> Lint(std::in_place, Work, *State);
  if (!Lint->isReady())
    return Failed;

  if (Opts.WriteBaseline || Opts.PruneBaseline) {
    // What could not be read must not cost the baseline its entries.
    if (Terminal.flush(State->Disk))
      Lint->updateBaseline(/*Add=*/Opts.WriteBaseline);
    return Clean;
  }

  std::optional<Findings> Report(Lint->run());
  size_t ErrorsBefore = Report->Counts.Errors;
  Rewriter Fixed;
  for (unsigned Round = 0; (Opts.Fix || Opts.Diff) && Round < MostFixRounds &&
                           Fixed.apply(Report->List, *State);
       ++Round) {
    State = &Work.reopen(Fixed.overlay(Work.Versions.Current));
    Report.emplace(Lint.emplace(Work, *State).run());
  }
  if (Opts.Diff)
    return Fixed.printPatches(Work.Where, Terminal.out()) ? FoundErrors : Clean;
  if (Opts.Fix)
    Terminal.say(Fixed.write(Terminal.Errors) +
                 (Opts.Staged ? " Fixes are not staged." : ""));
  print(*Report, Outputs, Terminal);
  // The index keeps the faults that were fixed on the disk.
  return Report->Counts.Errors || (Opts.Staged && ErrorsBefore) ? FoundErrors
                                                                : Clean;
}

} // namespace inclint
