// Which standard header to add, so that no call finds another function. With
// <cstdlib>, `abs(-2.5)` is 2; in a unit that also has <stdlib.h> it is 2.5.

#include "Basic/LLVM.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

void UseFacts::findRivals() {
  std::vector<NodeSet> Below = gather(&FileUse::Rivals);
  NodeMarks OnlyInCxx(Headers.size()), Nothing(Headers.size()),
      Marks(Headers.size());
  OnlyInCxx.add(select(
      [](const Node &N) { return N.Standard && N.Standard->AddsOverloads; }));
  NodeSetPool Equal;
  Rivals.resize(Headers.size());
  // Includers come first, and the files of a cycle share their set.
  for (ArrayRef<NodeId> Rest = Headers.loaded(); !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Headers[Rest[Rest.size() - 1 - Count]].Component ==
               Headers[Rest.back()].Component)
      ++Count;
    Marks.clear();
    for (NodeId N : Rest.take_back(Count)) {
      for (const Digraph::Edge &E : Headers.includers().edgesFrom(N))
        Marks.add(Rivals[E.To]);
      if (!Uses[N] || (Headers.isIncluded(N) && !Headers[N].OnCycle))
        continue;
      const NodeMarks &Harmless =
          endsWith(Headers[N].Source->Path, ".c") ? OnlyInCxx : Nothing;
      Marks.add(Uses[N]->Rivals, Harmless);
      for (const Link &L : Headers[N].Links)
        Marks.add(Below[L.To], Harmless);
    }
    NodeSet All = Equal.share(Marks.freeze());
    for (NodeId N : Rest.take_back(Count))
      Rivals[N] = All;
    Rest = Rest.drop_back(Count);
  }
}

bool UseFacts::mayRebind(NodeId File, NodeId Header) const {
  return Headers[Header].Standard && Rivals[File].overlaps(Firm[Header]);
}

NodeId UseFacts::inStyleOf(NodeId File, NodeId Header) const {
  const StandardHeader *S = Headers[Header].Standard;
  if (!S || S->Of != Family::C || !S->Twin || S->AddsOverloads)
    return Header;
  NodeId Wrapper = Headers.nodeOfStandard(*S->Twin),
         Plain = Headers.nodeOfStandard(*Headers[Wrapper].Standard->Twin);
  if (!isOnlyCxx(File))
    return Plain;
  ptrdiff_t Balance = 0;
  for (const Link &L : Headers[File].Links)
    if (const StandardHeader *Other = Headers[L.To].Standard;
        Other && Other->Twin)
      Balance += Other->Of == Family::Cxx ? 1 : -1;
  return (Balance ? Balance > 0 : PrefersWrappers) ||
                 (S->IsShared && mayRebind(File, Plain))
             ? Wrapper
             : Plain;
}

} // namespace inclint::uses
