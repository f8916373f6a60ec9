// Whether a possible chain exists is NP-complete, so the shortest chain is
// tried first, and only if it is ruled out does a bounded best-first search
// look for another. Within one translation unit every include is known to run,
// and the same search is exact.

#include "Structure/PathFinder.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <functional>
#include <queue>

namespace inclint {

using Edge = Digraph::Edge;

static SmallVector<const Condition *, 8>
conditionsOf(const IncludeGraph &G, ArrayRef<IncludeId> Hops) {
  SmallVector<const Condition *, 8> All;
  for (IncludeId Hop : Hops)
    if (G.Includes[Hop].When)
      All.push_back(G.Includes[Hop].When);
  return All;
}

std::string conditionOf(const IncludeGraph &G, ArrayRef<IncludeId> Hops) {
  if (Hops.empty() || G.Files[G.Includes[Hops[0]].From].Compiled)
    return "";
  return describe(conditionsOf(G, Hops));
}

/// Whether a hop stands under `#ifndef` of the guard of a file that is open.
static bool isShutOutByGuard(const IncludeGraph &G, ArrayRef<IncludeId> Hops) {
  llvm::DenseSet<StringRef> Open;
  for (IncludeId Hop : Hops) {
    const Include &I = G.Includes[Hop];
    for (const Condition *C = I.When; C && !Open.empty(); C = C->Outer)
      if (C->Test->What == Formula::Kind::Not &&
          C->Test->Left->What == Formula::Kind::Defined &&
          Open.contains(C->Test->Left->Text))
        return true;
    if (const Guard &Own = G.Files[I.From].Facts->HeaderGuard;
        Own.What == Guard::Kind::Whole)
      Open.insert(Own.Macro);
  }
  return false;
}

Truth isPossibleChain(const IncludeGraph &G, ArrayRef<IncludeId> Hops) {
  if (isShutOutByGuard(G, Hops))
    return Truth::False;
  return isPossible(conditionsOf(G, Hops), [&](StringRef Macro) {
    return llvm::any_of(Hops, [&](IncludeId Hop) {
      return G.Files[G.Includes[Hop].From].Facts->mayChange(Macro);
    });
  });
}

std::vector<IncludeId> chainInUnit(const IncludeGraph &G, const Unit &In,
                                   FileId Target) {
  llvm::DenseMap<FileId, IncludeId> EnteredBy{{In.Main, 0}};
  std::vector<FileId> Queue{In.Main};
  for (size_t Next = 0; Next < Queue.size() && !EnteredBy.count(Target); ++Next)
    for (const Include &I : G.includesOf(Queue[Next]))
      if (I.To != NoFile && !I.Form.Module && In.holds(G.idOf(I)) &&
          EnteredBy.try_emplace(I.To, G.idOf(I)).second)
        Queue.push_back(I.To);
  std::vector<IncludeId> Chain;
  for (FileId F = Target; F != In.Main && EnteredBy.count(F);
       F = G.Includes[Chain.back()].From)
    Chain.push_back(EnteredBy[F]);
  std::reverse(Chain.begin(), Chain.end());
  return Chain;
}

void PathFinder::measure(std::vector<Step> &Steps, bool CertainOnly,
                         function_ref<bool(uint32_t)> MayPass) {
  Steps.assign(Graph.size(), Step());
  std::vector<uint32_t> Queue;
  auto Offer = [&](uint32_t Node, Step Way) {
    if (Steps[Node].Length || (CertainOnly && G.Includes[Way.Hop].When) ||
        !MayPass(Node))
      return;
    Steps[Node] = Way;
    Queue.push_back(Node);
  };
  for (const Edge &Goal : Goals)
    Offer(Goal.From, {1, 0, Goal.Label});
  for (size_t Next = 0; Next < Queue.size(); ++Next) {
    uint32_t Node = Queue[Next];
    Work += Reverse.edgesFrom(Node).size();
    for (const Edge &E : Reverse.edgesFrom(Node))
      Offer(E.To, {Steps[Node].Length + 1, Node, E.Label});
  }
  Work += Graph.size() / 8;
}

void PathFinder::aim(std::vector<Edge> NewGoals,
                     function_ref<bool(uint32_t)> MayPass) {
  Goals = std::move(NewGoals);
  llvm::stable_sort(
      Goals, [](const Edge &A, const Edge &B) { return A.From < B.From; });
  measure(Any, false, MayPass);
  measure(Certain, true, MayPass);
}

void PathFinder::follow(ArrayRef<Step> Steps, uint32_t Node,
                        std::vector<IncludeId> &Hops) const {
  for (uint32_t Left = Steps[Node].Length; Left;
       --Left, Node = Steps[Node].Next)
    Hops.push_back(Steps[Node].Hop);
}

Truth PathFinder::search(IncludeId First, uint32_t Start, const Unit *Within,
                         IncludeChain &Result) {
  constexpr unsigned MostVisits = 8, MostChecks = 2000;
  constexpr uint32_t Done = ~uint32_t(0);
  struct Prefix {
    uint32_t Node, Earlier, Length;
    IncludeId Hop;
    /// Equal for prefixes under the same conditions.
    uint32_t Signature;
    /// The unit that must run the next hop, if any.
    const Unit *In;
  };
  std::vector<Prefix> Prefixes{
      {Start, 0, 1, First, 0, G.unitAfter(First, Within)}};
  using Ranked = std::pair<uint32_t, uint32_t>;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> Queue;
  Queue.push({0, 0});
  llvm::DenseSet<std::pair<uint32_t, uint32_t>> Seen;
  llvm::DenseMap<uint32_t, unsigned> Visits;
  unsigned Checks = 0;
  bool CutOff = false;

  while (!Queue.empty() && Checks < MostChecks) {
    uint32_t Index = Queue.top().second;
    Queue.pop();
    Prefix At = Prefixes[Index];
    if (At.Node != Done && !Seen.insert({At.Node, At.Signature}).second)
      continue;
    bool Conditional = !Within && G.Includes[At.Hop].When;
    if (Conditional || At.Node == Done) {
      Result.Hops.resize(At.Length);
      for (uint32_t P = Index, Left = At.Length; Left; P = Prefixes[P].Earlier)
        Result.Hops[--Left] = Prefixes[P].Hop;
      Work += 16 * At.Length;
      Truth Possible =
          Conditional ? isPossibleChain(G, Result.Hops) : Truth::True;
      Checks += 1 + At.Length / 16;
      CutOff |= Possible == Truth::Unknown;
      if (Possible != Truth::True)
        continue;
      if (At.Node == Done)
        return Truth::True;
    }
    if (++Visits[At.Node] > MostVisits) {
      CutOff = true;
      continue;
    }
    auto Extend = [&](uint32_t Node, IncludeId Hop, uint32_t Remaining) {
      ++Work;
      if (At.In && !At.In->holds(Hop))
        return;
      const Unit *In = G.unitAfter(Hop, At.In);
      uint32_t Signature = In != At.In                       ? Node + 1
                           : !Within && G.Includes[Hop].When ? Prefixes.size()
                                                             : At.Signature;
      Queue.push({At.Length + Remaining, Prefixes.size()});
      Prefixes.push_back({Node, Index, At.Length + 1, Hop, Signature, In});
    };
    for (auto Goal = llvm::partition_point(
             Goals, [&](const Edge &E) { return E.From < At.Node; });
         Goal != Goals.end() && Goal->From == At.Node; ++Goal)
      Extend(Done, Goal->Label, 0);
    for (const Edge &E : Graph.edgesFrom(At.Node)) {
      // Going round a loop would only bring in more files that change macros.
      bool Loops = false;
      for (uint32_t P = Index, Left = Within ? 0 : std::min(At.Length, 64U);
           Left; --Left, P = Prefixes[P].Earlier)
        Loops |= Prefixes[P].Node == E.To;
      if (leadsOn(E.To) && !Loops)
        Extend(E.To, E.Label, Any[E.To].Length);
    }
  }
  return CutOff || !Queue.empty() ? Truth::Unknown : Truth::False;
}

/// \p Result holds the shortest chain in the union of all units.
Truth PathFinder::findInUnits(uint32_t Node, IncludeChain &Result) {
  IncludeId First = Result.Hops[0];
  std::vector<const Unit *> Running;
  for (const Unit &U : G.Units) {
    if (!U.holds(First))
      continue;
    Result.In = Running.emplace_back(&U);
    if (G.runsChain(U, Result.Hops))
      return Truth::True;
  }
  for (const Unit *U : Running)
    if (search(First, Node, Result.In = U, Result) == Truth::True)
      return Truth::True;
  return Truth::False;
}

Truth PathFinder::find(IncludeId First, uint32_t Node, IncludeChain &Result) {
  assert(Any.size() == Graph.size() && "aim() comes first");
  if (!leadsOn(Node))
    return Truth::False;
  Result.In = nullptr;
  Result.Hops.assign(1, First);
  bool Compiled = G.Files[G.Includes[First].From].Compiled;
  follow(Compiled || !Certain[Node].Length ? Any : Certain, Node, Result.Hops);
  Work += Result.Hops.size();
  if (Compiled)
    return findInUnits(Node, Result);
  if (!Certain[Node].Length)
    Work += 8 * Result.Hops.size();
  return isPossibleChain(G, Result.Hops) == Truth::True
             ? Truth::True
             : search(First, Node, nullptr, Result);
}

} // namespace inclint
