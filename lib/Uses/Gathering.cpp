#include "Uses/Gathering.h"
#include "Basic/LLVM.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Sequence.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

/// Calls \p Visit with each included header, after all that it includes. The
/// files of a cycle are read in any order, so they come together.
static void forEachPart(const HeaderGraph &Headers,
                        function_ref<void(ArrayRef<NodeId>)> Visit) {
  for (ArrayRef<NodeId> Rest = Headers.loaded(), Part; !Rest.empty();
       Rest = Rest.drop_front(Part.size())) {
    Part = Rest.take_while([&](NodeId N) {
      return Headers[N].Component == Headers[Rest[0]].Component;
    });
    if (Headers.isIncluded(Part[0]))
      Visit(Part);
  }
}

std::vector<NodeSet> gather(const UseFacts &All, NodeSet FileUse::*Field) {
  const HeaderGraph &Headers = All.Headers;
  std::vector<NodeSet> Sets(Headers.size());
  NodeMarks Marks(Headers.size());
  NodeSetPool Equal;
  forEachPart(Headers, [&](ArrayRef<NodeId> Part) {
    Marks.clear();
    for (NodeId N : Part) {
      if (All.Uses[N])
        Marks.add(std::exchange(*All.Uses[N].*Field, {}));
      for (const Link &L : Headers[N].Links)
        Marks.add(Sets[L.To]);
    }
    NodeSet Shared = Equal.share(Marks.freeze());
    for (NodeId N : Part)
      Sets[N] = Shared;
  });
  return Sets;
}

/// C++ has keywords for what C gets from <assert.h>, <stdbool.h> and <uchar.h>,
/// such as `static_assert` and `char16_t`.
static void findPrerequisitesInCxx(const UseFacts &All, Prerequisites &Result,
                                   NodeSetPool &Pool) {
  const HeaderGraph &Headers = All.Headers;
  NodeId Assert = Headers.nodeOfStandard(*findStandardHeader("assert.h")),
         Uchar = Headers.nodeOfStandard(*findStandardHeader("uchar.h")),
         Bool = Headers.nodeOfStandard(*findStandardHeader("stdbool.h"));
  NodeSet Asserting = All.select([&](const Node &N) {
    const FileUse *Use = All.Uses[&N - &Headers[0]].get();
    return Use && Use->LacksAssert;
  });
  NodeMarks Needless(Headers.size()), Marks(Headers.size());
  NodeMarks InCxx(Headers.size());
  for (NodeId N : Headers.loaded())
    if (Headers[N].Names && Headers[N].isOwn() && All.isOnlyCxx(N))
      for (const Link &L : Headers[N].Links)
        InCxx.add(All.Reach[L.To]);
  for (NodeId N : Headers.loaded()) {
    if (!InCxx.contains(N) ||
        (!Result.Of[N].contains(Assert) && !Result.Of[N].contains(Uchar) &&
         !Result.Of[N].contains(Bool)))
      continue;
    Needless.clear();
    Needless.add(Uchar);
    Needless.add(Bool);
    if (!All.Reach[N].overlaps(Asserting))
      Needless.add(Assert);
    Marks.clear();
    Marks.add(Result.Of[N], Needless);
    Result.InCxx[N] = Pool.share(Marks.freeze());
  }
}

Prerequisites findPrerequisites(const UseFacts &All) {
  const HeaderGraph &Headers = All.Headers;
  Prerequisites Result;
  Result.Of.resize(Headers.size());
  // Most headers lean on just what their includes do.
  NodeSetPool Pool;
  // Any other header that comes only on some platforms is wanted only there.
  NodeMarks Portable(Headers.size()), Posix(Headers.size()),
      Branch(Headers.size());
  Posix.add(All.select([](const Node &N) {
    return N.Standard && N.Standard->Of == Family::Posix;
  }));
  Portable.add(All.select([](const Node &N) {
    return N.Standard && N.Standard->Of != Family::Posix;
  }));
  Portable.add(Headers.unknown());
  NodeMarks Wanted(Headers.size()), Before(Headers.size());
  forEachPart(Headers, [&](ArrayRef<NodeId> Part) {
    Wanted.clear();
    for (NodeId N : Part) {
      if (All.Uses[N]) {
        Wanted.add(All.Uses[N]->Prerequisites);
        if (!All.Uses[N]->Undeclared.empty() && !Headers.isOfLibrary(N))
          Wanted.add(Headers.unknown());
      }
      Before.clear();
      for (const Link &L : Headers[N].Links) {
        if (L.isFirm()) {
          Wanted.add(Result.Of[L.To], Before);
          Before.add(All.Firm[L.To]);
          Before.add(All.Reach[L.To], Portable);
          continue;
        }
        // A header for one platform has names of its own that POSIX has too.
        Branch.clear();
        Branch.add(Result.Of[L.To], Posix);
        Wanted.add(Branch.freeze(), Before);
        // Nor does it lean on the header for another platform.
        if (L.Exports && Headers[L.To].isOwn())
          Before.add(L.To);
      }
    }
    NodeSet Wants = Pool.share(Wanted.freeze());
    for (NodeId N : Part)
      if (!Wants.empty() && !Headers.comesFirst(N))
        Result.Of[N] = Wants;
  });
  findPrerequisitesInCxx(All, Result, Pool);
  return Result;
}

std::vector<NodeSet> findRivals(const UseFacts &All) {
  const HeaderGraph &Headers = All.Headers;
  std::vector<NodeSet> Below = gather(All, &FileUse::Rivals);
  NodeMarks OnlyInCxx(Headers.size()), Nothing(Headers.size()),
      Marks(Headers.size());
  OnlyInCxx.add(All.select(
      [](const Node &N) { return N.Standard && N.Standard->AddsOverloads; }));
  NodeSetPool Equal;
  std::vector<NodeSet> Rivals(Headers.size());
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
      if (!All.Uses[N] || (Headers.isIncluded(N) && !Headers[N].OnCycle))
        continue;
      const NodeMarks &Harmless =
          endsWith(Headers[N].Source->Path, ".c") ? OnlyInCxx : Nothing;
      Marks.add(All.Uses[N]->Rivals, Harmless);
      for (const Link &L : Headers[N].Links)
        Marks.add(Below[L.To], Harmless);
    }
    NodeSet Shared = Equal.share(Marks.freeze());
    for (NodeId N : Rest.take_back(Count))
      Rivals[N] = Shared;
    Rest = Rest.drop_back(Count);
  }
  return Rivals;
}

} // namespace inclint::uses
