#include "Cost/Cuts.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Fix/Fixes.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Objections.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "System/Timing.h"
#include "Uses/Uses.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

StringRef nameOf(Advice::Action What) {
  static constexpr const char *Names[] = {"nothing", "remove", "move-to-source",
                                          "forward-declare"};
  return Names[static_cast<size_t>(What)];
}

static void addEdit(const CutPlan &Plan, GraphEdit &Into) {
  Into.Removed.push_back(Plan.Line);
  for (const AddedInclude &A : Plan.Safe.Added)
    if (A.Header != NoFile)
      Into.Added.emplace_back(A.To, A.Header);
}

/// In compiled mode one directive is an include for each file that it finds.
static bool findsSeveralFiles(const IncludeGraph &G, const Include &Line) {
  return llvm::any_of(G.writtenIncludesOf(Line.From), [&](const Include &I) {
    return I.Where.Line == Line.Where.Line && I.To != Line.To;
  });
}

/// Advises on \p Open, and leaves in it the lines for which more must be read.
static void advise(const Surroundings &Around, UseAnalysis::Extent Reads,
                   std::vector<CutPlan *> &Open, bool Detailed,
                   CutPurpose For) {
  const IncludeGraph &G = Around.Graph;
  std::vector<FileId> Files;
  Files.reserve(Open.size());
  for (const CutPlan *Plan : Open)
    Files.push_back(G.Includes[Plan->Line].From);
  sortUnique(Files);
  UseAnalysis Uses(Around, Files, Reads);
  llvm::DenseMap<IncludeId, Advice> Removals;
  if (For == CutPurpose::Remove)
    for (UnusedInclude &Found : Uses.findUnused())
      Removals[Found.Id] = std::move(Found.Removal);
  parallelFor(Open.size(), 4, [&](size_t Row, unsigned) {
    CutPlan &Plan = *Open[Row];
    const Include &I = G.Includes[Plan.Line];
    if (!G.Files[I.From].Own)
      Plan.Safe.Reason = "the file is not the project's own";
    else if (findsSeveralFiles(G, I))
      Plan.Safe.Reason = "the line finds different files in different units";
    else if (For == CutPurpose::Remove)
      Plan.Safe = Removals.lookup(Plan.Line);
    else
      Plan.Safe = Uses.advise(Plan.Line);
    bool MayBeHeld = For <= CutPurpose::Explain && !Plan.hasEdit() &&
                     I.To != NoFile && G.Files[I.From].Kind != FileKind::Source;
    if (Detailed || MayBeHeld)
      Plan.Used = Uses.namesUsed(Plan.Line);
    if (MayBeHeld && !Plan.Used.empty())
      Plan.Holders = findHolders(Around, I.From, Plan.Used);
    if (Reads == UseAnalysis::Extent::Includers &&
        (Detailed || !Plan.Holders.empty()))
      Plan.IndirectUsers = Uses.indirectUsers(Plan.Line);
  });
  llvm::erase_if(Open, [](const CutPlan *Plan) {
    return !Plan->Safe.WantsMore && Plan->Holders.empty();
  });
}

std::vector<CutPlan> planCuts(const ProjectVersion &State,
                              const Workload &Build, ArrayRef<LineCost> Lines,
                              bool Detailed, CutPurpose For) {
  const IncludeGraph &G = Build.In.G;
  std::vector<CutPlan> Plans;
  std::vector<IncludeId> Ids;
  for (const LineCost &Cost : Lines)
    Plans.emplace_back().Line = Ids.emplace_back(Cost.Line);
  if (Detailed) {
    std::vector<std::vector<FileId>> Payers = findPayers(Build, Ids);
    for (size_t Row = 0; Row < Plans.size(); ++Row)
      Plans[Row].Payers = std::move(Payers[Row]);
  }
  if (Build.In.ofMaps() || Plans.empty()) {
    for (CutPlan &Plan : Plans)
      Plan.Safe.Reason = "a map does not show which names are used";
    return Plans;
  }

  const Surroundings &Around = State.surroundings();
  std::vector<CutPlan *> Open;
  Open.reserve(Plans.size());
  for (CutPlan &Plan : Plans)
    Open.push_back(&Plan);
  // Most lines are needed by their own file, which takes little reading to see.
  if (!Detailed && For != CutPurpose::Remove)
    advise(Around, UseAnalysis::Extent::Headers, Open, Detailed, For);
  if (!Open.empty())
    advise(Around, UseAnalysis::Extent::Includers, Open, Detailed, For);
  for (size_t Row = 0; Row < Plans.size(); ++Row) {
    CutPlan &Plan = Plans[Row];
    const File &From = G.Files[G.Includes[Plan.Line].From];
    Plan.IsPublic =
        From.Kind != FileKind::Source && State.Settings.isPublic(From.Path);
    if (std::optional<Note> Objection =
            Plan.hasEdit()
                ? Objections{Around}.toRemoving(G.Includes[Plan.Line])
                : std::nullopt)
      Plan.Safe = {Advice::Action::Nothing, Objection->Message, Objection->Loc};
    if (Plan.hasEdit()) {
      GraphEdit Whole;
      addEdit(Plan, Whole);
      Plan.Net =
          Whole.Added.empty() ? Lines[Row].Amount : measureEdit(Build, Whole);
      if (!Plan.Net.Bytes && For == CutPurpose::Rank)
        Plan.Safe = {Advice::Action::Nothing,
                     "the includes that would have to be added cost as much"};
    } else if (!Plan.Holders.empty()) {
      priceHolders(Around, Build, Lines[Row], Plan);
    }
  }
  endPhase("advice");
  return Plans;
}

ReadVolume totalSaving(const Workload &Build, ArrayRef<CutPlan> Plans) {
  GraphEdit All;
  for (const CutPlan &Plan : Plans)
    if (Plan.hasEdit() && !Plan.IsPublic)
      addEdit(Plan, All);
  return measureEdit(Build, All);
}

Diagnostics editsOf(ArrayRef<CutPlan> Plans, const ProjectVersion &State) {
  const IncludeGraph &G = State.graph();
  Diagnostics Cuts;
  for (const CutPlan &Plan : Plans) {
    Diagnostic &Cut = Cuts.emplace_back();
    Cut.Id = Check::UnusedInclude;
    Cut.Loc = G.locationOf(Plan.Line);
    Cut.Hops = {Plan.Line};
    Cut.Edits = Plan.Safe.Edits;
    // There is no later round to wait for.
    for (Edit &E : Cut.Edits)
      E.IsMisplaced = false;
  }
  resolveFixes(Cuts, G, State.Disk, /*Thorough=*/true);
  return Cuts;
}

} // namespace inclint
