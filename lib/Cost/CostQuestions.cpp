#include "Cost/CostQuestions.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Git/Revisions.h"
#include "Graph/IncludeGraph.h"
#include "Project/Change.h"
#include "System/Timing.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

std::vector<CutPlan> planCuts(const ProjectVersion &State,
                              const Workload &Build, ArrayRef<LineCost> Lines,
                              bool Detailed) {
  auto NamesOf = [&](FileId F) { return State.namesOf(F); };
  auto TextOf = [&](FileId F, SourceText &Text) {
    return State.readAgain(F, Text);
  };
  std::vector<CutPlan> Plans =
      planCuts(Build, {State.graph(), NamesOf, TextOf, State.hasAllIncluders()},
               {State.graph(), State.surroundings(), NamesOf}, State.Settings,
               Lines, Detailed);
  endPhase("advice");
  return Plans;
}

CostChange measureChange(const ProjectVersion &State, const Workload &Build,
                         ArrayRef<Revision> Bases, Problems &Errors) {
  llvm::DenseMap<StringRef, FileId> ByPath;
  for (FileId F = 0; F < Build.In.G.Files.size(); ++F)
    if (Build.In.holds(F))
      ByPath.try_emplace(Build.In.G.Files[F].Path, F);
  CostChange Least;
  for (const Revision &Past : Bases) {
    std::unique_ptr<ProjectVersion> Base = loadBase(State, Past, Errors);
    Change Made(*Base, State, Past);
    View Before(Base->graph(), Build.In.Of);
    CostChange Added = compareCosts(
        Workload(Before, State.Where.namesRoot()), Build, [&](FileId Old) {
          auto Now = ByPath.find(Made.renamed(Before.G.Files[Old].Path));
          return Now == ByPath.end() ? NoFile : Now->second;
        });
    if (&Past == Bases.begin() || Added.Before.Bytes > Least.Before.Bytes)
      Least = std::move(Added);
  }
  return Least;
}

std::pair<StringRef, uint32_t> splitFileAndLine(StringRef Text) {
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

std::optional<LineCost> priceLine(const Workload &Build, const Named &File,
                                  uint32_t Line, Problems &Errors) {
  const IncludeGraph &G = Build.In.G;
  FileId F = File.Files.find_first();
  if (File.Files.count() != 1 || G.Files[F].Path != File.Meanings[0]) {
    Errors.push_back(
        {"",
         {},
         "--cut needs a file, and " + quote(File.Meanings[0]) + " is not one"});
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

} // namespace inclint
