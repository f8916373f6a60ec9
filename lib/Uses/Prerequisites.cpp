// What a header needs to have come before it, gathered from all that it brings.

#include "Basic/LLVM.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"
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

std::vector<NodeSet> UseFacts::gather(NodeSet FileUse::*Field) const {
  std::vector<NodeSet> Sets(Headers.size());
  NodeMarks Marks(Headers.size());
  NodeSetPool Equal;
  forEachPart(Headers, [&](ArrayRef<NodeId> Part) {
    Marks.clear();
    for (NodeId N : Part) {
      if (Uses[N])
        Marks.add(std::exchange(*Uses[N].*Field, {}));
      for (const Link &L : Headers[N].Links)
        Marks.add(Sets[L.To]);
    }
    NodeSet All = Equal.share(Marks.freeze());
    for (NodeId N : Part)
      Sets[N] = All;
  });
  return Sets;
}

void UseFacts::findPrerequisites() {
  Prerequisites.resize(Headers.size());
  // Any other header that comes only on some platforms is wanted only there.
  NodeMarks Portable(Headers.size()), Posix(Headers.size()),
      Branch(Headers.size());
  Posix.add(select([](const Node &N) {
    return N.Standard && N.Standard->Of == Family::Posix;
  }));
  Portable.add(select([](const Node &N) {
    return N.Standard && N.Standard->Of != Family::Posix;
  }));
  Portable.add(Headers.unknown());
  NodeMarks Wanted(Headers.size()), Before(Headers.size());
  forEachPart(Headers, [&](ArrayRef<NodeId> Part) {
    Wanted.clear();
    for (NodeId N : Part) {
      if (Uses[N]) {
        Wanted.add(Uses[N]->Prerequisites);
        if (!Uses[N]->Undeclared.empty() && !Headers.isOfLibrary(N))
          Wanted.add(Headers.unknown());
      }
      Before.clear();
      for (const Link &L : Headers[N].Links) {
        if (L.isFirm()) {
          Wanted.add(Prerequisites[L.To], Before);
          Before.add(Firm[L.To]);
          Before.add(Reach[L.To], Portable);
          continue;
        }
        // A header for one platform has names of its own that POSIX has too.
        Branch.clear();
        Branch.add(Prerequisites[L.To], Posix);
        Wanted.add(Branch.freeze(), Before);
        // Nor does it lean on the header for another platform.
        if (L.Exports && Headers[L.To].isOwn())
          Before.add(L.To);
      }
    }
    NodeSet Wants = Pool.share(Wanted.freeze());
    for (NodeId N : Part)
      if (!Wants.empty() && !Headers.comesFirst(N))
        Prerequisites[N] = Wants;
  });
}

/// C++ has keywords for what C gets from <assert.h>, <stdbool.h> and <uchar.h>,
/// such as `static_assert` and `char16_t`.
void UseFacts::findPrerequisitesInCxx() {
  NodeId Assert = Headers.nodeOfStandard(*findStandardHeader("assert.h")),
         Uchar = Headers.nodeOfStandard(*findStandardHeader("uchar.h")),
         Bool = Headers.nodeOfStandard(*findStandardHeader("stdbool.h"));
  NodeSet Asserting = select([&](const Node &N) {
    const FileUse *Use = Uses[&N - &Headers[0]].get();
    return Use && Use->LacksAssert;
  });
  NodeMarks Needless(Headers.size()), Marks(Headers.size());
  NodeMarks InCxx(Headers.size());
  for (NodeId N : Headers.loaded())
    if (Headers[N].Names && Headers[N].isOwn() && isOnlyCxx(N))
      for (const Link &L : Headers[N].Links)
        InCxx.add(Reach[L.To]);
  for (NodeId N : Headers.loaded()) {
    if (!InCxx.contains(N) ||
        (!Prerequisites[N].contains(Assert) &&
         !Prerequisites[N].contains(Uchar) && !Prerequisites[N].contains(Bool)))
      continue;
    Needless.clear();
    Needless.add(Uchar);
    Needless.add(Bool);
    if (!Reach[N].overlaps(Asserting))
      Needless.add(Assert);
    Marks.clear();
    Marks.add(Prerequisites[N], Needless);
    PrerequisitesInCxx[N] = Pool.share(Marks.freeze());
  }
}

const NodeSet &UseFacts::prerequisites(NodeId File, NodeId Header) const {
  auto Less = PrerequisitesInCxx.find(Header);
  return Less != PrerequisitesInCxx.end() && isOnlyCxx(File)
             ? Less->second
             : Prerequisites[Header];
}

} // namespace inclint::uses
