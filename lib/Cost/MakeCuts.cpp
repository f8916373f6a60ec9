// An edit is proved safe by itself. If a.h and b.h both include <vector>, each
// may drop it because the other brings it, but not both. So edits are made in
// rounds, each proved on the result of the last, and two go in one round only
// if no file reaches both. Plain removals can be proved all at once, and take a
// round of their own first.

#include "Cost/MakeCuts.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Explore/View.h"
#include "Fix/FileChange.h"
#include "Fix/FixRound.h"
#include "Fix/Verifier.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "System/Progress.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

/// An include that is still to be cut.
struct PendingCut {
  std::string Path;
  /// Its line now, and before any edit.
  uint32_t Line, FirstLine;
};

/// A version of the project, and what its build reads.
struct PricedVersion {
  explicit PricedVersion(const ProjectVersion &State)
      : State(State), In(State.graph(), File::Role::Text),
        Build(In, State.Where.namesRoot()) {}

  const ProjectVersion &State;
  View In;
  Workload Build;
};

/// Leads from each file to those that may include it in any branch.
Digraph findIncluders(const IncludeGraph &G) {
  PathIndex Sources = G.indexSources([](const File &) { return true; });
  std::vector<Digraph::Edge> Edges;
  for (FileId F : G.sourceIds())
    for (const Include *I : G.allIncludesOf(F))
      if (I->To != NoFile)
        Edges.push_back({I->To, F, 0});
      else if (I->How != Via::External)
        for (FileId To :
             Sources.endingIn(baseName(I->Spelling), /*AnyCase=*/false))
          Edges.push_back({To, F, 0});
  return {uint32_t(G.Files.size()), std::move(Edges)};
}

/// Where \p Line is after \p Fixes, which are in the order of the text; 0 if
/// they remove it.
uint32_t lineAfter(ArrayRef<const Fix *> Fixes, uint32_t Line) {
  for (const Fix *F : llvm::reverse(Fixes)) {
    uint32_t Old = F->EndLine - F->Loc.Line,
             New = LineTable(F->Text).positionOf(F->Text.size()).Line - 1;
    if (F->EndLine <= Line)
      Line = Line + New - Old;
    else if (F->Loc.Line <= Line)
      return 0;
  }
  return Line;
}

class CutMaker {
public:
  CutMaker(const ProjectVersion &First, Verifier &Judge, Verifier::Scope Tries)
      : First(First), Judge(Judge), Tries(Tries) {
    Now.emplace(First);
  }

  /// Returns whether all of \p Lines were cut.
  bool cutNamed(ArrayRef<Location> Lines, Problems &Errors);
  void cutAll();

  const PricedVersion &now() const { return *Now; }

  MadeCuts Result;
  llvm::StringSet<> Changed;

private:
  std::optional<LineCost> price(const PendingCut &Cut) const {
    return priceLine(Now->Build, Now->State.find(Cut.Path), Cut.Line);
  }
  std::vector<PendingCut> takeIndependent();
  std::vector<CutPlan> planSaving(ArrayRef<LineCost> Lines,
                                  CutPurpose For) const;
  size_t commit(ArrayRef<CutPlan> Plans);

  const ProjectVersion &First;
  Verifier &Judge;
  Verifier::Scope Tries;
  std::unique_ptr<ProjectVersion> Latest;
  std::optional<PricedVersion> Now;
  std::vector<PendingCut> Pending;
};

/// Takes from Pending the first lines of which no file reaches two.
std::vector<PendingCut> CutMaker::takeIndependent() {
  Digraph Includers = findIncluders(Now->State.graph());
  std::vector<bool> IsClaimed(Includers.size());
  std::vector<PendingCut> Taken;
  GraphSearch Search;
  llvm::erase_if(Pending, [&](const PendingCut &Cut) {
    FileId In = Now->State.find(Cut.Path);
    if (In == NoFile)
      return true;
    bool IsFree = !IsClaimed[In];
    ArrayRef<FileId> Above =
        Search.run(Includers, In, [&](const Digraph::Edge &E) {
          return IsFree &= !IsClaimed[E.To];
        });
    if (!IsFree)
      return false;
    for (FileId F : Above)
      IsClaimed[F] = true;
    Taken.push_back(Cut);
    return true;
  });
  return Taken;
}

/// Makes those edits of \p Plans that the judge approves. Returns how many.
size_t CutMaker::commit(ArrayRef<CutPlan> Plans) {
  const ProjectVersion &State = Now->State;
  Diagnostics Cuts = editsOf(Plans, State);
  warnOfReadOnlyFiles(Cuts, Result.ReadOnly);
  Cuts = Judge.approve(Cuts, State, Tries);
  size_t Count = 0;
  for (const auto &[Path, InFile] : chooseFixes(Cuts, State)) {
    Count += InFile.Findings.size();
    for (PendingCut &Cut : Pending)
      if (Cut.Path == Path)
        Cut.Line = lineAfter(InFile.All, Cut.Line);
  }
  llvm::StringSet<> Files = Result.Edited.apply(Cuts, State);
  if (Files.empty())
    return 0;
  Changed.insert(Files.begin(), Files.end());
  Problems Repeated;
  std::unique_ptr<ProjectVersion> Next =
      State.edited(Result.Edited.overlay(First.Disk), Files, Repeated);
  Now.emplace(*Next);
  Latest = std::move(Next);
  Result.Count += Count;
  return Count;
}

bool CutMaker::cutNamed(ArrayRef<Location> Lines, Problems &Errors) {
  for (const Location &At : Lines)
    Pending.push_back({At.File.str(), At.Line, At.Line});
  while (!Pending.empty()) {
    std::vector<PendingCut> Taken = takeIndependent();
    std::vector<LineCost> Costs;
    for (const PendingCut &Cut : Taken)
      if (std::optional<LineCost> Cost = price(Cut))
        Costs.push_back(*Cost);
      else
        Result.Remarks.push_back("An earlier edit has switched off line " +
                                 std::to_string(Cut.FirstLine) + " of " +
                                 quote(First.places().display(Cut.Path)) + ".");
    if (Costs.size() < Taken.size())
      return false;
    std::vector<CutPlan> Plans = planCuts(Now->State, Now->Build, Costs,
                                          /*Detailed=*/false, CutPurpose::Edit);
    for (size_t Row = 0; Row < Plans.size(); ++Row)
      Result.Remarks.push_back((Lines.size() == 1
                                    ? ""
                                    : (First.places().display(Taken[Row].Path) +
                                       ":" + Twine(Taken[Row].FirstLine) + ": ")
                                          .str()) +
                               describeAdvice(Plans[Row]));
    if (!llvm::all_of(Plans, [](const CutPlan &P) { return P.hasEdit(); }))
      return false;
    if (commit(Plans) == Plans.size())
      continue;
    if (!Judge.hasRefused())
      Errors.push_back({Taken.size() == 1 ? Taken[0].Path : "",
                        {Taken.size() == 1 ? Taken[0].FirstLine : 0, 1, 0},
                        "nothing was changed: a file of this edit is "
                        "read-only, is not plain text, or lies outside the "
                        "named paths"});
    return false;
  }
  return true;
}

/// The edits of \p Lines that save something, the best first.
std::vector<CutPlan> CutMaker::planSaving(ArrayRef<LineCost> Lines,
                                          CutPurpose For) const {
  std::vector<CutPlan> Plans =
      planCuts(Now->State, Now->Build, Lines, /*Detailed=*/false, For);
  llvm::erase_if(Plans,
                 [](const CutPlan &P) { return !P.Net.Bytes || P.IsPublic; });
  llvm::stable_sort(Plans, [](const CutPlan &A, const CutPlan &B) {
    return A.Net.Bytes > B.Net.Bytes;
  });
  return Plans;
}

void CutMaker::cutAll() {
  // An edit may leave another line as the only way to a header.
  constexpr unsigned MostPasses = 10;
  for (unsigned Pass = 0; Pass < MostPasses; ++Pass) {
    size_t Earlier = Result.Count;
    commit(planSaving(measureCosts(Now->Build).savers(), CutPurpose::Remove));
    for (const CutPlan &Plan :
         planSaving(measureCosts(Now->Build).savers(), CutPurpose::Edit)) {
      Location At = Now->State.graph().locationOf(Plan.Line);
      Pending.push_back({At.File.str(), At.Line, At.Line});
    }
    Progress Meter("making edits", Pending.size());
    while (!Pending.empty()) {
      std::vector<LineCost> Costs;
      for (const PendingCut &Cut : takeIndependent()) {
        Meter.step();
        if (std::optional<LineCost> Cost = price(Cut);
            Cost && Cost->Amount.Bytes)
          Costs.push_back(*Cost);
      }
      commit(planSaving(Costs, CutPurpose::Edit));
    }
    if (Result.Count == Earlier)
      return;
  }
}

} // namespace

MadeCuts makeCuts(const ProjectVersion &State, ArrayRef<Location> Named,
                  Verifier &Judge, Problems &Errors) {
  // Judging each round would take far longer than judging the outcome. So only
  // the units that were changed by an earlier attempt judge the rounds.
  using Scope = Verifier::Scope;
  Scope Tries = Named.size() == 1 ? Scope::AllUnits : Scope::Suspects;
  for (;;) {
    CutMaker Maker(State, Judge, Tries);
    if (Named.empty())
      Maker.cutAll();
    else if (!Maker.cutNamed(Named, Errors))
      return {{}, 0, {}, {}, std::move(Maker.Result.Remarks)};
    size_t Suspects = Judge.suspectCount();
    if (!Maker.Result.Count || Tries == Scope::AllUnits ||
        !Judge.judges(State) ||
        Judge.approveWhole(State, Maker.now().State.Disk, Maker.Changed)) {
      Maker.Result.Before = measureCosts(PricedVersion(State).Build).Total;
      Maker.Result.After = measureCosts(Maker.now().Build).Total;
      return std::move(Maker.Result);
    }
    if (Judge.suspectCount() == Suspects)
      Tries = Scope::AllUnits;
  }
}

} // namespace inclint
