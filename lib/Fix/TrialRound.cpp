// Every unit that reads a fixed file is compiled with none of the fixes and
// with all. If one differs, a binary search among the findings in the files
// that it reads gives the first whose fix makes it differ. That one is refused,
// and the units which read its files are tried again. So a round costs two
// compilations for each unit, and a refusal a few more, and one for each unit
// that it reaches.
//
// There is one mirror, so that `__FILE__` is the same in all trials. Searches
// take a step together if they agree on which fixes it shows.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Fix/Mirror.h"
#include "Fix/Trial.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "llvm/ADT/BitVector.h"
#include <set>

namespace inclint {
namespace {

using llvm::BitVector;

/// A unit that is compiled.
struct TrialUnit {
  size_t Unit;
  TrialCommand Command;
  /// The findings with a fix in a file that it has read.
  BitVector Reached;
  Trial Before;
  /// The paths by which its last trial left the mirror.
  std::vector<std::string> Escapes;
  /// How its last trial that differed did.
  std::string Difference;
};

/// With the first Good suspects the unit is the same, and with the first Bad
/// not.
struct Bisection {
  TrialUnit *Of;
  std::vector<unsigned> Suspects;
  size_t Good = 0, Bad = 0;

  size_t middle() const { return (Good + Bad) / 2; }

  /// Adds what its next trial needs, unless that contradicts what is there.
  bool claim(BitVector &Made, BitVector &Unmade) const {
    for (size_t I = 0; I < Suspects.size(); ++I)
      if ((I < middle() ? Unmade : Made)[Suspects[I]])
        return false;
    for (size_t I = 0; I < Suspects.size(); ++I)
      (I < middle() ? Made : Unmade).set(Suspects[I]);
    return true;
  }
};

class TrialRound {
public:
  TrialRound(ArrayRef<Diagnostic> Findings, const ProjectVersion &State,
             const ProjectVersion &Whole)
      : Findings(Findings), Whole(Whole), Staged(Findings, State, Whole),
        Approved(Findings.size(), true), Compilers(Whole.Opts.QueryDrivers) {}

  RoundVerdict run(const std::set<size_t> *Only);

private:
  void addUnit(size_t Index);
  void findUnits(const std::set<size_t> *Only);
  void compile(TrialUnit &S, bool IsBaseline, unsigned Worker);
  void compileAll(ArrayRef<TrialUnit *> Some, bool IsBaseline);
  std::vector<Bisection> beginSearches(ArrayRef<TrialUnit *> Tried) const;
  void step(MutableArrayRef<Bisection> Searches);
  BitVector refuseFaulty(std::vector<Bisection> Searches);

  ArrayRef<Diagnostic> Findings;
  const ProjectVersion &Whole;
  Stage Staged;
  BitVector Approved;
  std::vector<TrialUnit> Units;
  TrialCompilers Compilers;
  RoundVerdict Result;
};

void TrialRound::addUnit(size_t Index) {
  TrialCommand Command;
  Result.Units[Index] = Compilers.find(Whole.commands()[Index], Command);
  if (Result.Units[Index].empty())
    Units.push_back({Index, Command, BitVector(Findings.size())});
}

void TrialRound::findUnits(const std::set<size_t> *Only) {
  const IncludeGraph &G = Whole.graph();
  assert(Whole.commands().size() <= G.Units.size() &&
         "each command has its unit");
  std::vector<bool> IsFixed(G.Files.size());
  for (const Diagnostic &D : Findings)
    for (const Fix &F : D.Fixes)
      if (FileId Id = Whole.find(F.Loc.File); Id != NoFile)
        IsFixed[Id] = true;
  for (size_t Index = 0; Index < Whole.commands().size(); ++Index) {
    bool IsAffected = false;
    auto Visit = [&](FileId F) {
      if (F != NoFile && IsFixed[F]) {
        IsAffected = true;
        Result.Read.insert(G.Files[F].Path);
      }
    };
    Visit(G.Units[Index].Main);
    for (IncludeId Id : G.Units[Index].Includes)
      Visit(G.Includes[Id].To);
    if (IsAffected && (!Only || Only->count(Index)))
      addUnit(Index);
  }
}

void TrialRound::compile(TrialUnit &S, bool IsBaseline, unsigned Worker) {
  Trial Now = IsBaseline ? runBaseline(S.Command, Staged.Files, Worker)
                         : runTrial(S.Command, Staged.Files, Worker);
  std::vector<std::string> Read = std::exchange(Now.Read, {});
  S.Reached |= Staged.findingsIn(Read);
  S.Escapes = Staged.escapes(Read);
  if (IsBaseline)
    S.Before = std::move(Now);
  else
    S.Difference = compareTrials(S.Before, Now);
}

void TrialRound::compileAll(ArrayRef<TrialUnit *> Some, bool IsBaseline) {
  for (std::vector<TrialUnit *> Left = Some;
       !Left.empty() && !Staged.Files.error();) {
    Progress Meter(IsBaseline ? "compiling without the fixes"
                              : "compiling with the fixes",
                   Left.size());
    parallelFor(Left.size(), 1, [&](size_t Index, unsigned Worker) {
      compile(*Left[Index], IsBaseline, Worker);
      Meter.step();
    });
    // Those that left the mirror by a link or `..` run again in a larger one.
    size_t WereOpen = Staged.Files.openCount();
    llvm::erase_if(Left, [](const TrialUnit *S) { return S->Escapes.empty(); });
    for (const TrialUnit *S : Left)
      for (StringRef Path : S->Escapes)
        Staged.Files.openWayTo(Path);
    if (Staged.Files.openCount() == WereOpen)
      break;
  }
  for (TrialUnit *S : Some)
    if (IsBaseline && !S->Before.Failure.empty())
      Result.Units[S->Unit] =
          "it does not compile before the fixes: " + S->Before.Failure;
    else if (!S->Escapes.empty())
      Result.Units[S->Unit] =
          "it reads " + quote(S->Escapes[0]) +
          " by an absolute path that cannot be led to a copy";
}

std::vector<Bisection>
TrialRound::beginSearches(ArrayRef<TrialUnit *> Tried) const {
  std::vector<Bisection> Searches;
  std::vector<size_t> Sharers(Findings.size());
  for (TrialUnit *S : Tried) {
    if (S->Difference.empty())
      continue;
    Bisection &Search = Searches.emplace_back(Bisection{S});
    for (unsigned Index : S->Reached.set_bits())
      if (Approved[Index]) {
        Search.Suspects.push_back(Index);
        ++Sharers[Index];
      }
    Search.Bad = Search.Suspects.size();
  }
  // Searches that have got past the headers which they share never disagree.
  for (Bisection &Search : Searches)
    llvm::stable_sort(Search.Suspects, [&](unsigned A, unsigned B) {
      return Sharers[A] > Sharers[B];
    });
  return Searches;
}

/// Halves the range of as many of \p Searches as there are threads for.
void TrialRound::step(MutableArrayRef<Bisection> Searches) {
  BitVector Made(Findings.size()), Unmade(Findings.size());
  std::vector<Bisection *> Batch;
  for (Bisection &Search : Searches)
    if (Batch.size() < threadCount() && Search.Bad - Search.Good > 1 &&
        Search.claim(Made, Unmade))
      Batch.push_back(&Search);
  Made = Approved;
  Staged.show(Made.reset(Unmade));
  parallelFor(Batch.size(), 1, [&](size_t Index, unsigned Worker) {
    Bisection &Search = *Batch[Index];
    std::string Difference = compareTrials(
        Search.Of->Before, runTrial(Search.Of->Command, Staged.Files, Worker));
    (Difference.empty() ? Search.Good : Search.Bad) = Search.middle();
    if (!Difference.empty())
      Search.Of->Difference = std::move(Difference);
  });
}

/// Returns the findings that it refused.
BitVector TrialRound::refuseFaulty(std::vector<Bisection> Searches) {
  BitVector Refused(Findings.size());
  Progress Meter("finding the fixes that change the code", Searches.size());
  while (!Searches.empty() && !Staged.Files.error()) {
    // The first ends first, so that the verdict owes nothing to threads.
    Bisection &First = Searches.front();
    if (First.Bad - First.Good > 1) {
      step(Searches);
      continue;
    }
    assert(First.Bad == First.Good + 1 && "one suspect is left");
    unsigned Finding = First.Suspects[First.Good];
    Result.Refused[Finding] = {First.Of->Unit, First.Of->Difference};
    Refused.set(Finding);
    Approved.reset(Finding);
    // The same fix may be to blame for the other units that it reaches.
    llvm::erase_if(Searches, [&](const Bisection &Search) {
      bool IsSettled = Search.Of->Reached[Finding];
      if (IsSettled)
        Meter.step();
      return IsSettled;
    });
  }
  return Refused;
}

RoundVerdict TrialRound::run(const std::set<size_t> *Only) {
  findUnits(Only);
  std::vector<TrialUnit *> Due;
  for (TrialUnit &S : Units)
    Due.push_back(&S);
  compileAll(Due, /*IsBaseline=*/true);
  for (BitVector Changed = Approved; Changed.any();) {
    Due.clear();
    for (TrialUnit &S : Units)
      if (S.Before.Failure.empty() && S.Reached.anyCommon(Changed) &&
          S.Reached.anyCommon(Approved))
        Due.push_back(&S);
    Staged.show(Approved);
    compileAll(Due, /*IsBaseline=*/false);
    for (const TrialUnit *S : Due)
      if (!S->Difference.empty())
        Result.Differing.insert(S->Unit);
    Changed = refuseFaulty(beginSearches(Due));
  }
  Result.Error = Staged.Files.error();
  return std::move(Result);
}

} // namespace

RoundVerdict tryRound(ArrayRef<Diagnostic> Findings,
                      const ProjectVersion &State, const ProjectVersion &Whole,
                      const std::set<size_t> *Only) {
  return TrialRound(Findings, State, Whole).run(Only);
}

} // namespace inclint
