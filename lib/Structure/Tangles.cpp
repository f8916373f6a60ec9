// Within each strong component, the includes on unconditional cycles are found
// at once. Every other include must show a possible cycle of its own. What
// remains is split into strong components again.

#include "Structure/Tangles.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Graph/StrongComponents.h"
#include "Structure/PathFinder.h"

namespace inclint {
namespace {

using Edge = Digraph::Edge;

/// Whether \p I enters a file again on purpose, or is too uncertain to count.
bool isNoFault(const IncludeGraph &G, const Include &I) {
  if (I.From == I.To && !I.isImport() && (I.When || I.Form.InPartialGuard))
    return true;
  return I.Doubt.Unproven || (I.Form.Computed && !I.isImport() &&
                              !G.Files[I.To].Facts->isGuarded());
}

/// Searches for cycles within one strong component.
class CycleFinder {
public:
  CycleFinder(const IncludeGraph &G, ArrayRef<IncludeId> Includes)
      : G(G), Part(G, Includes), Reverse(Part.Graph.reversed()),
        Finder(G, Part.Graph, Reverse) {}

  const Subgraph &part() const { return Part; }
  uint64_t work() const { return Finder.work(); }

  bool joinsPair(const Edge &E) const {
    const File &A = G.Files[Part.Files[E.From]], &B = G.Files[Part.Files[E.To]];
    return !G.Includes[E.Label].isImport() &&
           (isInlineHalfOf(A, B) || isInlineHalfOf(B, A));
  }

  /// Marks the edges that lie on an unconditional cycle. Only some of those
  /// between a header and its inline half are found.
  std::vector<bool> certainEdges() const;

  Truth cycleThrough(const Edge &E, IncludeChain &Result);

private:
  bool returnsAtOnce(const Edge &E, IncludeChain &Result) const;

  const IncludeGraph &G;
  Subgraph Part;
  Digraph Reverse;
  PathFinder Finder;
  std::optional<uint32_t> AimedAt;
};

std::vector<bool> CycleFinder::certainEdges() const {
  auto IsCertain = [&](const Edge &E) {
    const Include &I = G.Includes[E.Label];
    return !I.When && !G.Files[I.From].Compiled &&
           !isInlineHalfOf(G.Files[I.From], G.Files[I.To]);
  };
  StrongComponents Parts(Part.Graph.filtered(IsCertain));
  std::vector<bool> Certain;
  for (const Edge &E : Part.Graph.edges())
    Certain.push_back(Parts.onCycle(E) && IsCertain(E));
  return Certain;
}

/// Whether the end of \p E includes its start, always or as its only includer.
/// That is the cycle that a search would find, at the price of the whole
/// component.
bool CycleFinder::returnsAtOnce(const Edge &E, IncludeChain &Result) const {
  ArrayRef<Edge> Into = Reverse.edgesFrom(E.From),
                 Onward = Part.Graph.edgesFrom(E.To);
  if (G.Files[Part.Files[E.From]].Compiled)
    return false;
  bool ByInto = Into.size() < Onward.size();
  for (const Edge &Back : ByInto ? Into : Onward)
    if (Back.To == (ByInto ? E.To : E.From) &&
        (!G.Includes[Back.Label].When || Into.size() == 1)) {
      Result = {{E.Label, Back.Label}};
      return isPossibleChain(G, Result.Hops) == Truth::True;
    }
  return false;
}

Truth CycleFinder::cycleThrough(const Edge &E, IncludeChain &Result) {
  if (E.From == E.To) {
    auto Running =
        llvm::find_if(G.Units, [&](const Unit &U) { return U.holds(E.Label); });
    Result = {{E.Label}, Running == G.Units.end() ? nullptr : &*Running};
    return Truth::True;
  }
  // A header and its inline half may include each other, and no more than that.
  bool IsPair = joinsPair(E);
  if (!IsPair && returnsAtOnce(E, Result))
    return Truth::True;
  if (IsPair || AimedAt != E.From) {
    std::vector<Edge> Goals;
    for (const Edge &Back : Reverse.edgesFrom(E.From))
      if (!IsPair || Back.To != E.To)
        Goals.push_back({Back.To, Back.From, Back.Label});
    Finder.aim(std::move(Goals), [&](uint32_t Node) { return Node != E.From; });
    AimedAt = IsPair ? std::nullopt : std::optional(E.From);
  }
  Truth Found = Finder.find(E.Label, E.To, Result);
  if (Found != Truth::True || !Result.In)
    return Found;
  // After an import the chain comes back in another unit, which must run its
  // start as well.
  std::vector<IncludeId> Twice = Result.Hops;
  llvm::append_range(Twice, Result.Hops);
  return G.runsChain(*Result.In, Twice) ? Truth::True : Truth::False;
}

/// The includes of \p Component, which is sorted, that lie on a real cycle.
std::vector<IncludeId> realIncludes(const IncludeGraph &G,
                                    ArrayRef<IncludeId> Component,
                                    uint64_t &Spare, size_t &Undecided) {
  assert(llvm::is_sorted(Component) && "includes are found by binary search");
  // Each component may do work in step with its size, and all share the rest.
  uint64_t Own = 256 * Component.size(), Budget = Own + Spare;
  CycleFinder Cycles(G, Component);
  // The edges of the subgraph are in the order of Component.
  std::vector<bool> Real = Cycles.certainEdges(), Unsure(Real.size());
  IncludeChain Cycle;
  for (size_t Index = 0; Index < Real.size(); ++Index) {
    if (Real[Index])
      continue;
    Truth Found =
        Cycles.work() > Budget
            ? Truth::Unknown
            : Cycles.cycleThrough(Cycles.part().Graph.edges()[Index], Cycle);
    Unsure[Index] = Found == Truth::Unknown;
    for (IncludeId Hop : Found == Truth::True ? ArrayRef<IncludeId>(Cycle.Hops)
                                              : ArrayRef<IncludeId>())
      Real[llvm::lower_bound(Component, Hop) - Component.begin()] = true;
  }
  Spare -= std::clamp(Cycles.work(), Own, Budget) - Own;
  std::vector<IncludeId> Result;
  for (size_t Index = 0; Index < Real.size(); ++Index) {
    if (Real[Index])
      Result.push_back(Component[Index]);
    Undecided += Unsure[Index] && !Real[Index];
  }
  return Result;
}

/// The includes of the highest rank are the cheapest to cut. Those that an
/// umbrella lists cost more, and those in third-party code most.
void chooseCuts(const Digraph &Graph, ArrayRef<unsigned> Ranks, Tangle &T) {
  unsigned Top = *std::max_element(Ranks.begin(), Ranks.end());
  T.Cuts = feedbackArcs(Graph, [&](const Edge &E) -> int64_t {
    unsigned Rank =
        Ranks[llvm::lower_bound(T.Includes, E.Label) - T.Includes.begin()];
    bool IsListed = sortedContains(T.Purpose.Listed, E.Label);
    return !Rank ? 1'000'000 : (Rank == Top ? 2 : 3) + 1000 * IsListed;
  });
}

void chooseCycle(const IncludeGraph &G,
                 function_ref<unsigned(const Include &)> Interest, Tangle &T) {
  const uint64_t Budget = 2'000'000 + 64 * T.Includes.size();
  CycleFinder Cycles(G, T.Includes);
  const Digraph &Graph = Cycles.part().Graph;
  T.FileCount = Graph.size();
  std::vector<unsigned> Ranks;
  for (IncludeId Id : T.Includes)
    Ranks.push_back(
        G.Files[G.Includes[Id].Site].Own ? 1 + Interest(G.Includes[Id]) : 0);

  chooseCuts(Graph, Ranks, T);

  // Every cycle passes through a cut, so a shortest one is among these.
  std::vector<bool> Certain = Cycles.certainEdges();
  auto Preference = [&](uint32_t Index) {
    return std::tuple(Ranks[Index], bool(Certain[Index]),
                      sortedContains(T.Cuts, T.Includes[Index]));
  };
  std::vector<uint32_t> Order;
  for (uint32_t Index = 0; Index < Ranks.size(); ++Index)
    Order.push_back(Index);
  llvm::stable_sort(Order, [&](uint32_t A, uint32_t B) {
    return Preference(A) > Preference(B);
  });
  size_t Shortest =
      llvm::any_of(Graph.edges(), [](const Edge &E) { return E.From == E.To; })
          ? 1
          : 2;
  IncludeChain Cycle;
  for (uint32_t Index : Order) {
    if (!T.Cycle.Hops.empty() &&
        (T.Cycle.Hops.size() == Shortest ||
         Preference(Index) != Preference(Order[0]) || Cycles.work() > Budget))
      break;
    if (Cycles.cycleThrough(Graph.edges()[Index], Cycle) == Truth::True &&
        (T.Cycle.Hops.empty() || Cycle.Hops.size() < T.Cycle.Hops.size()))
      T.Cycle = Cycle;
  }
}

} // namespace

Tangles findTangles(const IncludeGraph &G, const Digraph &Files,
                    function_ref<unsigned(const Include &)> Interest,
                    Outliner OutlineOf) {
  auto IsOwn = [&](IncludeId Id) { return G.Files[G.Includes[Id].Site].Own; };
  auto Split = [&](ArrayRef<IncludeId> Includes) {
    Subgraph Part(G, Includes);
    return StrongComponents(Part.Graph).tangles(Part.Graph);
  };
  Tangles Result;
  uint64_t Spare = 100'000'000;
  auto HasCycle = [&](ArrayRef<IncludeId> Includes) {
    size_t Undecided = 0;
    return llvm::any_of(Split(Includes), [&](ArrayRef<IncludeId> Component) {
      return !realIncludes(G, Component, Spare, Undecided).empty() || Undecided;
    });
  };
  for (std::vector<IncludeId> &Component :
       StrongComponents(Files).tangles(Files)) {
    llvm::erase_if(Component,
                   [&](IncludeId Id) { return isNoFault(G, G.Includes[Id]); });
    if (llvm::none_of(Component, IsOwn))
      continue;
    for (std::vector<IncludeId> &Includes :
         Split(realIncludes(G, Component, Spare, Result.Undecided))) {
      if (llvm::none_of(Includes, IsOwn))
        continue;
      Tangle T{std::move(Includes)};
      if (OutlineOf)
        T.Purpose = findIdiom(G, T.Includes, OutlineOf, HasCycle);
      chooseCycle(G, Interest, T);
      if (!T.Cycle.Hops.empty())
        Result.All.push_back(std::move(T));
    }
  }
  return Result;
}

} // namespace inclint
