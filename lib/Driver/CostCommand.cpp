// `inclint cost`: what includes cost the build, what a change added to that, or
// how to cut it.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/MakeCuts.h"
#include "Cost/Pch.h"
#include "Cost/Workload.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Explore/Named.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Graph/IncludeGraph.h"
#include "Project/Affected.h"
#include "Report/Findings.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "llvm/Support/FileSystem.h"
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

/// The include that \p Text, a `FILE:LINE`, names and what it costs; nothing
/// after reporting that there is none.
static std::optional<LineCost> findCut(Invocation &Work, const Workload &Build,
                                       StringRef Text) {
  const IncludeGraph &G = Build.In.G;
  auto [Name, Line] = splitFileAndLine(Text);
  NameMatch File = lookUp(*Work.State, Build.In, Name);
  if (!requireOneMeaning(Work, Build.In, Name, File))
    return std::nullopt;
  FileId F = File.Files.find_first();
  if (File.Files.count() != 1 || G.Files[F].Path != File.Meanings[0]) {
    Work.Terminal.error("--cut needs a file, and " + quote(File.Meanings[0]) +
                        " is not one");
    return std::nullopt;
  }
  std::optional<LineCost> Cost = priceLine(Build, F, Line);
  if (!Cost)
    Work.Terminal.Errors.push_back(
        {G.Files[F].Path.str(),
         {Line, 1, 0},
         "there is no include on this line, or it is switched off"});
  return Cost;
}

/// Returns false after reporting why the times of `--times` cannot be used.
static bool applyTimes(Invocation &Work, Workload &Build) {
  if (Work.Opts.Times.empty())
    return true;
  Problems Errors;
  weighByTime(Build, *Work.State, Work.Opts.Times, Errors);
  llvm::append_range(Work.Terminal.Errors, Errors);
  return Build.InTime;
}

/// Cuts \p Lines, or without any, all that is worth it.
static int makeEdits(Invocation &Work, const Workload &Build,
                     ArrayRef<LineCost> Lines) {
  Console &Terminal = Work.Terminal;
  // A file that could not be read may lean on a line.
  if (!Terminal.flush(Work.State->Disk))
    return Failed;
  std::vector<Location> Named;
  for (const LineCost &Cost : Lines)
    Named.push_back(Build.In.G.locationOf(Cost.Line));
  Verifier Judge(!Work.Opts.NoVerify);
  MadeCuts Made = makeCuts(*Work.State, Named, Judge, Terminal.Errors);
  for (StringRef Remark : Made.Remarks)
    Terminal.say(Remark);
  Work.tell(Judge);
  llvm::append_range(Terminal.Errors, Made.ReadOnly);
  if (!Made.Count) {
    if (Lines.size() != 1)
      Terminal.say(Lines.empty() && Made.ReadOnly.empty()
                       ? "No safe edit saves anything."
                       : "Nothing was changed.");
    return Lines.empty() ? Clean : FoundErrors;
  }
  if (Work.Opts.Fix)
    Terminal.say(Made.Edited.write(Terminal.Errors));
  else
    Work.emit(
        [&](raw_ostream &Out) { Made.Edited.printPatches(Work.Where, Out); });
  if (Lines.size() != 1 && Terminal.flush(Work.State->Disk))
    Terminal.say(describeSaving(Made.Before, Made.After));
  return Clean;
}

static int runCuts(Invocation &Work, bool AsJSON) {
  const Options &Opts = Work.Opts;
  for (StringRef Text : Opts.Cuts)
    if (!splitFileAndLine(Text).second)
      Work.Terminal.error("expected FILE:LINE after --cut, not " + quote(Text));
  if ((AsJSON && (Opts.Fix || Opts.Diff)) ||
      (Opts.Fix && !Opts.OutputFile.empty()))
    Work.Terminal.error(
        "--fix and --diff print no JSON, and --fix takes no -o");
  if (!Work.open(
          Opts.Arguments.empty() && !Opts.Cuts.empty()
              ? projectsAround(Opts, splitFileAndLine(Opts.Cuts[0]).first.str())
              : Opts.Arguments))
    return Failed;
  View In(Work.State->graph(), File::Role::Text);
  Workload Build(In, Work.Where.namesRoot());
  if (!applyTimes(Work, Build))
    return Failed;
  std::vector<LineCost> Lines;
  for (StringRef Text : Opts.Cuts) {
    std::optional<LineCost> Cost = findCut(Work, Build, Text);
    if (!Cost)
      return Failed;
    if (llvm::none_of(Lines,
                      [&](const LineCost &L) { return L.Line == Cost->Line; }))
      Lines.push_back(*Cost);
  }
  if (Opts.Fix || Opts.Diff)
    return makeEdits(Work, Build, Lines);
  std::vector<CutPlan> Plans = planCuts(*Work.State, Build, Lines,
                                        /*Detailed=*/true, CutPurpose::Explain);
  CostAnswer Answer{Build, Work.State->places(), rowsToShow(Opts, 0), Plans};
  Work.emit([&](raw_ostream &Out) {
    (AsJSON ? printCutsJSON : printCuts)(Answer, Lines, Out);
  });
  return Clean;
}

/// The name may be that of CMake code which a person wrote.
static bool mayWriteCMake(Invocation &Work) {
  StringRef Path = Work.Opts.OutputFile;
  if (!Work.mayWrite(Path))
    return false;
  SourceText Old;
  if (!llvm::sys::fs::is_regular_file(Path) ||
      FileSystem().read(realPath(Path, Work.Where.Directory), Old) ||
      Old.text().trim().empty() || startsWith(Old.text(), PchCMakeTitle))
    return true;
  Work.Terminal.error(quote(Path) + " was not made by --pch, so it is left as "
                                    "it is; delete it, or choose another name");
  return false;
}

static int runPch(Invocation &Work, bool AsJSON) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  const ProjectVersion *State = Work.open(Opts.Arguments);
  bool WritesCMake = !AsJSON && !Opts.OutputFile.empty();
  if (State && !Opts.CompilerFlags && !State->isWholeProject())
    Terminal.error("--pch must see all the sources of each target, so it takes "
                   "no --exclude, and no path but the project's");
  if (!State || (WritesCMake && !mayWriteCMake(Work)) ||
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
  constexpr size_t TableRows = 10, AdvisedOfAll = 100,
                   MostFilesSearched = 10000;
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
  if (!Opts.Cuts.empty() || Opts.Fix || Opts.Diff)
    return runCuts(Work, AsJSON);
  const ProjectVersion *State = Work.open(Opts.Arguments);
  if (!State)
    return Failed;
  View In(State->graph());
  Workload Build(In, Work.Where.namesRoot());
  if (!applyTimes(Work, Build))
    return Failed;
  std::optional<CostChange> Added;
  if (Opts.hasBase())
    Added = measureChange(*State, Build, Work.Versions.Bases, Terminal.Errors);
  Costs Found = AsJSON || !Added ? measureCosts(Build) : Costs();
  endPhase("cost");
  size_t Advised = Opts.Top == 0U ? AdvisedOfAll : rowsToShow(Opts, TableRows);
  // The costliest lines are mostly needed, so look further for what to do.
  bool Searches = !AsJSON && !Added && In.G.Files.size() <= MostFilesSearched;
  if (Searches)
    Advised = std::max(Advised, AdvisedOfAll);
  std::vector<CutPlan> Plans =
      planCuts(*State, Build, Found.savers().take_front(Added ? 0 : Advised),
               /*Detailed=*/false);

  CostAnswer Answer{Build, State->places(),
                    rowsToShow(Opts, AsJSON ? 0 : TableRows), Plans};
  if (Searches && State->isWholeProject())
    for (const PchPlan &Plan :
         planPch(*State, /*Verify=*/false, Terminal.Errors)) {
      Answer.PchSaved += Plan.SavedBytes;
      Answer.PchRead += Plan.ReadBytes;
    }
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
