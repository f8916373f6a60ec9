#include "Explore/Cuts.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Explore/Cost.h"
#include "Graph/IncludeGraph.h"
#include "Uses/Uses.h"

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

std::vector<CutPlan> planCuts(const Workload &Build, const UseInput &Names,
                              const Config &Settings, ArrayRef<LineCost> Lines,
                              bool Detailed) {
  const IncludeGraph &G = Build.In.G;
  std::vector<CutPlan> Plans;
  std::vector<IncludeId> Ids;
  std::vector<FileId> Files;
  for (const LineCost &Cost : Lines) {
    Plans.emplace_back().Line = Ids.emplace_back(Cost.Line);
    Files.push_back(G.Includes[Cost.Line].From);
  }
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

  llvm::sort(Files);
  Files.erase(std::unique(Files.begin(), Files.end()), Files.end());
  UseAnalysis Uses(Names, Files);
  for (size_t Row = 0; Row < Plans.size(); ++Row) {
    CutPlan &Plan = Plans[Row];
    const Include &I = G.Includes[Plan.Line];
    const File &From = G.Files[I.From];
    Plan.IsPublic =
        From.Kind != FileKind::Source && Settings.isPublic(From.Path);
    if (!From.Own)
      Plan.Safe.Reason = "the file is not the project's own";
    else if (findsSeveralFiles(G, I))
      Plan.Safe.Reason = "the line finds different files in different units";
    else
      Plan.Safe = Uses.advise(Plan.Line);
    if (Plan.hasEdit()) {
      GraphEdit Whole;
      addEdit(Plan, Whole);
      Plan.Net =
          Whole.Added.empty() ? Lines[Row].Amount : measureEdit(Build, Whole);
    }
    if (Detailed) {
      Plan.Used = Uses.namesUsed(Plan.Line);
      Plan.Leaners = Uses.leaners(Plan.Line);
    }
  }
  return Plans;
}

Reading totalSaving(const Workload &Build, ArrayRef<CutPlan> Plans) {
  GraphEdit All;
  for (const CutPlan &Plan : Plans)
    if (Plan.hasEdit() && !Plan.IsPublic)
      addEdit(Plan, All);
  return measureEdit(Build, All);
}

} // namespace inclint
