#include "Passes/PassContext.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Structure/PathFinder.h"

namespace inclint {

const Digraph &PassContext::unmutedFiles(Digraph &Storage) const {
  if (Muted.empty())
    return Files;
  return Storage = Files.filtered(
             [&](const Digraph::Edge &E) { return !Muted.contains(E.Label); });
}

Diagnostic &PassContext::report(const Location &Where, const Twine &Detail,
                                const Twine &Message) {
  Diagnostic &D = Found.emplace_back();
  D.Id = Id;
  D.Loc = Where;
  D.Message = Message.str();
  D.Keys.push_back({Where.File, Detail.str()});
  return D;
}

Diagnostic &PassContext::report(const Include &I, const Twine &Message) {
  Diagnostic &D = report(Graph.locationOf(I), Graph.targetOf(I), Message);
  D.Hops.push_back(Graph.idOf(I));
  return D;
}

void PassContext::noteHops(Diagnostic &D, ArrayRef<IncludeId> Hops) const {
  constexpr size_t AtEachEnd = 12;
  for (size_t Index = 0; Index < Hops.size(); ++Index) {
    const Include &I = Graph.Includes[Hops[Index]];
    std::string Text =
        name(I.From) +
        (I.Doubt.Indirect ? " reaches " : " " + I.verb().str() + "s ") +
        nameTarget(I);
    if (Index == AtEachEnd && Hops.size() > 2 * AtEachEnd + 2) {
      Index = Hops.size() - AtEachEnd - 1;
      Text += "; skipping the next " + countOf(Index - AtEachEnd, "include");
    }
    D.note(Graph.locationOf(I), Text);
  }
}

Diagnostic &PassContext::report(const IncludeChain &Chain,
                                const Twine &Message) {
  assert(!Chain.Hops.empty() && "a chain has an include");
  const Include &First = Graph.Includes[Chain.Hops[0]];
  std::string When = conditionOf(Graph, Chain.Hops);
  Diagnostic &D =
      report(First, Message + (When.empty() ? "" : ", only when ") + When);
  D.Hops = Chain.Hops;
  noteHops(D, ArrayRef<IncludeId>(Chain.Hops).drop_front());
  if (Chain.In)
    for (IncludeId Hop : chainInUnit(Graph, *Chain.In, First.From))
      D.IncludedFrom.push_back(Graph.locationOf(Hop));
  return D;
}

void PassContext::noteLimit(Diagnostic &D, const Limit &L) const {
  if (L.Where.Line)
    noteRule(D, L.Where, "the limit is set here");
}

} // namespace inclint
