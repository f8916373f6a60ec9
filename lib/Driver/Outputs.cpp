#include "Driver/Outputs.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Driver/Operands.h"
#include "Driver/Options.h"
#include "Graph/IncludeGraph.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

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

} // namespace inclint
