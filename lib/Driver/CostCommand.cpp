// `inclint cost`: what includes cost the build, what a change added to that, or
// how to cut one line.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/Pch.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Explore/Named.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Graph/IncludeGraph.h"
#include "Project/Affected.h"
#include "Report/Findings.h"
#include "System/Timing.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

/// Splits `FILE:LINE`, or a location as inclint prints it. The line is 0 if \p
/// Text has none.
static std::pair<StringRef, uint32_t> splitFileAndLine(StringRef Text) {
  Text.consume_back(":");
  uint32_t Line = 0;
  // The last number may be a column.
  for (int Numbers = 0; Numbers < 2; ++Numbers) {
    auto [Rest, Digits] = Text.rsplit(':');
    uint32_t Number = 0;
    if (Rest.empty() || Digits.getAsInteger(10, Number))
      break;
    Text = Rest;
    Line = Number;
  }
  return {Text, Line};
}

/// The include on \p Line of \p File and what it costs; nothing after reporting
/// that there is none.
static std::optional<LineCost> priceLine(const Workload &Build,
                                         const NameMatch &File, uint32_t Line,
                                         Problems &Errors) {
  const IncludeGraph &G = Build.In.G;
  FileId F = File.Files.find_first();
  if (File.Files.count() != 1 || G.Files[F].Path != File.Meanings[0]) {
    addError(Errors, "",
             "--cut needs a file, and " + quote(File.Meanings[0]) +
                 " is not one");
    return std::nullopt;
  }
  GraphEdit Cut;
  for (const Include &I : G.writtenIncludesOf(F))
    if (!I.isImport() && I.Where.Line == Line)
      Cut.Removed.push_back(G.idOf(I));
  if (!Cut.Removed.empty())
    return LineCost{Cut.Removed[0], measureEdit(Build, Cut)};
  Errors.push_back({G.Files[F].Path.str(),
                    {Line, 1, 0},
                    "there is no include on this line, or it is switched off"});
  return std::nullopt;
}

static int makeCut(Invocation &Work, const CutPlan &Plan) {
  Console &Terminal = Work.Terminal;
  Terminal.say(describeAdvice(Plan));
  Rewriter Edited;
  // A file that could not be read may lean on the line.
  if (!Terminal.flush(Work.State->Disk) || !Plan.hasEdit())
    return FoundErrors;
  Verifier Judge(!Work.Opts.NoVerify);
  size_t Files = applyCut(Plan, *Work.State, Judge, Edited, Terminal.Errors);
  Work.tell(Judge);
  if (!Files)
    return FoundErrors;
  if (Work.Opts.Fix)
    Terminal.say(Edited.write(Terminal.Errors));
  else
    Work.emit([&](raw_ostream &Out) { Edited.printPatches(Work.Where, Out); });
  return Clean;
}

static int runCut(Invocation &Work, bool AsJSON) {
  const Options &Opts = Work.Opts;
  auto [Name, Line] = splitFileAndLine(Opts.Cuts.back());
  if (!Line)
    Work.Terminal.error("expected FILE:LINE after --cut, not " +
                        quote(Opts.Cuts.back()));
  if ((AsJSON && (Opts.Fix || Opts.Diff)) ||
      (Opts.Fix && !Opts.OutputFile.empty()))
    Work.Terminal.error(
        "--fix and --diff print no JSON, and --fix takes no -o");
  if (!Work.open(Opts.Arguments.empty() ? projectsAround(Opts, Name.str())
                                        : Opts.Arguments))
    return Failed;
  View In(Work.State->graph(), File::Role::Text);
  Workload Build(In, Work.Where.namesRoot());
  NameMatch Found = lookUp(*Work.State, In, Name);
  if (!requireOneMeaning(Work, In, Name, Found))
    return Failed;
  std::optional<LineCost> Cost =
      priceLine(Build, Found, Line, Work.Terminal.Errors);
  if (!Cost)
    return Failed;
  CutPlan Plan =
      planCuts(*Work.State, Build, *Cost, !Opts.Fix && !Opts.Diff)[0];
  if (Opts.Fix || Opts.Diff)
    return makeCut(Work, Plan);
  CostAnswer Answer{Build, Work.State->places(), rowsToShow(Opts, 0)};
  Work.emit([&](raw_ostream &Out) {
    (AsJSON ? printCutJSON : printCut)(Answer, *Cost, Plan, Out);
  });
  return Clean;
}

static int runPch(Invocation &Work, bool AsJSON) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  const ProjectVersion *State = Work.open(Opts.Arguments);
  bool WritesCMake = !AsJSON && !Opts.OutputFile.empty();
  if (State && !Opts.CompilerFlags && !State->isWholeProject())
    Terminal.error("--pch must see all the sources of each target, so it takes "
                   "no --exclude, and no path but the project's");
  if (!State || (WritesCMake && !Work.mayWrite(Opts.OutputFile)) ||
      !Terminal.flush(State->Disk))
    return Failed;
  std::vector<PchPlan> Plans = planPch(*State, !Opts.NoVerify, Terminal.Errors);
  if (!Terminal.flush(State->Disk))
    return Failed;
  bool HasCMake =
      llvm::any_of(Plans, [](const PchPlan &Plan) { return Plan.IsCMake; });
  if (!AsJSON && Opts.OutputFile != "-")
    printPch(Plans, *State, Terminal.out());
  if (WritesCMake && !HasCMake)
    Terminal.error("-o writes CMake code, and no compile command is CMake's");
  else if (AsJSON || WritesCMake)
    Work.emit([&](raw_ostream &Out) {
      (AsJSON ? printPchJSON : printPchCMake)(Plans, *State, Out);
    });
  if (AsJSON || !HasCMake || Opts.OutputFile == "-" ||
      Plans[0].Headers.empty() || !Terminal.flush())
    return Clean;
  Terminal.say(WritesCMake ? "Wrote " + quote(Opts.OutputFile) +
                                 "; include() it at the end of the top "
                                 "CMakeLists.txt."
                           : "'-o pch.cmake' writes the CMake code for this.");
  return Clean;
}

int runCost(Invocation &Work) {
  constexpr size_t TableRows = 10, AdvisedOfAll = 100;
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  bool AsJSON = wantsJSON(Opts, Terminal);
  std::optional<uint64_t> Most = parseSize(Opts.MaxAddedBytes);
  if (!Opts.MaxAddedBytes.empty() && !Most)
    Terminal.error("expected a size such as 500KiB or 2MiB after "
                   "--max-added-bytes, not " +
                   quote(Opts.MaxAddedBytes));
  if (Most && !Opts.hasBase())
    Terminal.error("--max-added-bytes needs --since REV or --staged");
  if (Opts.Pch)
    return runPch(Work, AsJSON);
  if (!Opts.Cuts.empty())
    return runCut(Work, AsJSON);
  const ProjectVersion *State = Work.open(Opts.Arguments);
  if (!State)
    return Failed;
  View In(State->graph());
  Workload Build(In, Work.Where.namesRoot());
  std::optional<CostChange> Added;
  if (Opts.hasBase())
    Added = measureChange(*State, Build, Work.Versions.Bases, Terminal.Errors);
  Costs Found = AsJSON || !Added ? measureCosts(Build) : Costs();
  endPhase("cost");
  size_t Advised = Opts.Top == 0U ? AdvisedOfAll : rowsToShow(Opts, TableRows);
  std::vector<CutPlan> Plans =
      planCuts(*State, Build, Found.savers().take_front(Added ? 0 : Advised),
               /*Detailed=*/false);

  CostAnswer Answer{Build, State->places(),
                    rowsToShow(Opts, AsJSON ? 0 : TableRows), Plans};
  Work.emit([&](raw_ostream &Out) {
    if (AsJSON)
      printCostsJSON(Answer, Found, Added ? &*Added : nullptr, Out);
    else if (Added)
      printCostChange(Answer, *Added, Out);
    else
      printCosts(Answer, Found, Out);
  });
  Terminal.flush(State->Disk);
  // An include without a file costs nothing here, which should not go unsaid.
  printSummary({{}, summarise(In.G, {}), Answer.Paths, In.G, State->Disk},
               llvm::errs());
  std::string Excess = Most ? describeExcess(*Added, *Most) : "";
  Terminal.say(Excess);
  return Excess.empty() ? Clean : FoundErrors;
}

} // namespace inclint
