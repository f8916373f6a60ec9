// Lawler's way to list shortest paths: every chain after the first follows an
// earlier one for a while, turns off, and takes the best way from there. A turn
// waits in the queue under the least length that it could have, and is looked
// into only when it comes up.

#include "Explore/Chains.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Explore/Named.h"
#include "Graph/IncludeGraph.h"
#include "Structure/PathFinder.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace inclint {
namespace {

class ChainSearch {
public:
  ChainSearch(const View &In, const NameMatch &From, const NameMatch &To);
  Chains run(size_t Most);

private:
  struct Turn {
    /// The hops up to and including the turn, and in time the whole chain.
    IncludeChain Chain;
    size_t Fixed;
    bool IsWhole;
  };

  void offerTurns(ArrayRef<IncludeId> Prefix, FileId At, IncludeId Taken);
  Truth complete(Turn &T);
  bool hasLoop(ArrayRef<IncludeId> Hops) const;
  bool isPossible(IncludeChain &Chain) const;

  const View &In;
  const IncludeGraph &G;
  const NameMatch &From;
  Digraph Reverse;
  PathFinder Finder;
  /// The includes that end a chain.
  std::vector<bool> IsGoal;
  /// By length, and then unconditional ones first.
  std::multimap<std::pair<size_t, bool>, Turn> Queue;
};

ChainSearch::ChainSearch(const View &In, const NameMatch &From,
                         const NameMatch &To)
    : In(In), G(In.G), From(From), Reverse(In.Graph.reversed()),
      Finder(G, In.Graph, Reverse), IsGoal(G.Includes.size()) {
  std::vector<Digraph::Edge> Goals;
  if (To.Spelling.empty()) {
    for (FileId F : To.Files.set_bits())
      for (const Digraph::Edge &E : Reverse.edgesFrom(F))
        Goals.push_back({E.To, F, E.Label});
  } else {
    for (const Include &I : G.Includes)
      if (To.isTargetOf(I))
        Goals.push_back({I.From, I.To, G.idOf(I)});
  }
  for (const Digraph::Edge &E : Goals)
    IsGoal[E.Label] = true;
  Finder.aim(std::move(Goals),
             [&](FileId F) { return !From.Files[F] && !To.Files[F]; });
  Finder.preferShortest();
}

/// Queues each way on from \p At, but for \p Taken.
void ChainSearch::offerTurns(ArrayRef<IncludeId> Prefix, FileId At,
                             IncludeId Taken) {
  auto Offer = [&](IncludeId Hop, size_t Remaining) {
    if (Hop == Taken)
      return;
    Turn T{{Prefix.vec()}, Prefix.size() + 1, Remaining == 0};
    T.Chain.Hops.push_back(Hop);
    Queue.emplace(
        std::pair(T.Fixed + Remaining, G.Includes[Hop].When != nullptr),
        std::move(T));
  };
  for (const Include &I : G.includesOf(At))
    if (IsGoal[G.idOf(I)])
      Offer(G.idOf(I), 0);
  for (const Digraph::Edge &E : In.Graph.edgesFrom(At))
    if (!IsGoal[E.Label] && Finder.leadsOn(E.To))
      Offer(E.Label, Finder.hopsFrom(E.To));
}

Truth ChainSearch::complete(Turn &T) {
  std::vector<IncludeId> &Hops = T.Chain.Hops;
  IncludeChain Rest;
  Truth Found = Finder.find(Hops.back(), G.Includes[Hops.back()].To, Rest);
  if (Found == Truth::True)
    llvm::append_range(Hops, llvm::drop_begin(Rest.Hops));
  T.IsWhole = true;
  return Found;
}

bool ChainSearch::hasLoop(ArrayRef<IncludeId> Hops) const {
  llvm::DenseSet<FileId> Seen;
  return llvm::any_of(Hops, [&](IncludeId Hop) {
    return !Seen.insert(G.Includes[Hop].From).second;
  });
}

/// In compiled mode, also finds the unit.
bool ChainSearch::isPossible(IncludeChain &Chain) const {
  if (!G.Files[G.Includes[Chain.Hops[0]].From].Compiled)
    return isPossibleChain(G, Chain.Hops) == Truth::True;
  auto Runs = llvm::find_if(
      G.Units, [&](const Unit &U) { return G.runsChain(U, Chain.Hops); });
  Chain.In = Runs == G.Units.end() ? nullptr : &*Runs;
  return Chain.In != nullptr;
}

Chains ChainSearch::run(size_t Most) {
  constexpr IncludeId Nothing = ~IncludeId(0);
  constexpr size_t MostQueuedHops = 20'000'000, MostRejected = 2000;
  for (FileId F : From.Files.set_bits())
    offerTurns({}, F, Nothing);
  Chains Result;
  size_t Rejected = 0, QueuedHops = 0;
  while (!Queue.empty()) {
    Turn T = std::move(Queue.extract(Queue.begin()).mapped());
    const std::vector<IncludeId> &Hops = T.Chain.Hops;
    if (!T.IsWhole) {
      Truth Found = complete(T);
      Result.RuledOut |= Found == Truth::False;
      Result.CutOff |= Found == Truth::Unknown;
      std::pair Rank(Hops.size(),
                     Found == Truth::True && !conditionOf(G, Hops).empty());
      if (Found == Truth::True)
        Queue.emplace_hint(Queue.lower_bound(Rank), Rank, std::move(T));
      continue;
    }
    bool Loops = hasLoop(Hops), Possible = !Loops && isPossible(T.Chain);
    Result.RuledOut |= !Loops && !Possible;
    if (Possible)
      Result.All.push_back(T.Chain);
    if (Result.All.size() == Most)
      break;
    // A chain that fails may still have a good one branching from it.
    Rejected += !Possible;
    for (size_t Kept = T.Fixed; Kept < Hops.size(); ++Kept) {
      if (Rejected > MostRejected || QueuedHops > MostQueuedHops) {
        Result.CutOff = true;
        break;
      }
      if (Loops && hasLoop(ArrayRef<IncludeId>(Hops).take_front(Kept + 1)))
        break;
      size_t Before = Queue.size();
      offerTurns(ArrayRef<IncludeId>(Hops).take_front(Kept),
                 G.Includes[Hops[Kept]].From, Hops[Kept]);
      QueuedHops += (Queue.size() - Before) * Kept;
    }
  }
  return Result;
}

} // namespace

Chains findChains(const View &In, NameMatch From, NameMatch To, size_t Most) {
  if (From.Files.test(To.Files))
    From.Files.reset(To.Files);
  else if (To.Files.test(From.Files))
    To.Files.reset(From.Files);
  return ChainSearch(In, From, To).run(Most);
}

} // namespace inclint
