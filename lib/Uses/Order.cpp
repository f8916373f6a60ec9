// What a file must be given when headers come later than they did, even if none
// leaves.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Cutter.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

/// The checks on the headers that no longer come at the link \p Index.
bool Cutter::checkDelay(NodeId File, unsigned Index) {
  Mix Kinds = mixOf(Delayed);
  const FileUse &Use = *All.Uses[File];
  ArrayRef<Link> Links = Headers[File].Links;
  if (!Use.IsTraced && (Kinds.Opaque || Kinds.Attaching ||
                        llvm::any_of(Links, [&](const Link &L) {
                          return Delayed.findShared(All.Demanding[L.To],
                                                    Have) != NoNode;
                        })))
    return fail(File, "may need it for the sake of another header");
  bool TestsLater =
      llvm::any_of(Links.drop_front(Index + 1),
                   [](const Link &L) { return L.Line && L.Line->AfterTest; });
  for (const Need &N : Use.EarlyNeeds)
    if (TestsLater && Delayed.contains(N.Header) && !Have.contains(N.Header) &&
        !add({File, Index, N.Header, N.For, NoNode, true}, Delayed))
      return false;
  return true;
}

/// Less what the Supplements give to each header that wants it.
NodeSet Cutter::prerequisitesOf(NodeId File, NodeId Header) const {
  if (Supplements.empty())
    return All.prerequisites(File, Header);
  NodeMarks Left(Headers.size());
  All.prerequisites(File, Header).forEach([&](NodeId Wanted) {
    auto Lacks = [&](NodeId N) {
      return All.Uses[N] && All.Uses[N]->Prerequisites.contains(Wanted) &&
             llvm::none_of(Supplements, [&](const Supplement &S) {
               return S.In == N && Staying[S.Header].contains(Wanted);
             });
    };
    if (Wanted == Headers.unknown() || All.Reach[Header].anyOf(Lacks))
      Left.add(Wanted);
  });
  return Left.freeze();
}

/// A standard name that the later \p Header takes for granted may have leaked
/// from a header that has not come.
bool Cutter::repairLeaks(NodeId File, unsigned Index, NodeId Header) {
  Mix Kinds = mixOf(Lost);
  auto Has = [&](StringRef Spelling) {
    NodeId N = Headers.nodeOfStandard(*findStandardHeader(Spelling));
    return Have.contains(N) || All.Firm[Header].contains(N);
  };
  auto IsAny = [](StringRef Word, std::initializer_list<StringRef> Words) {
    return llvm::is_contained(Words, Word);
  };
  bool IsSafe = true;
  prerequisitesOf(File, Header).forEach([&](NodeId Wanted) {
    const StandardHeader *S = Headers[Wanted].Standard;
    if (!S || !IsSafe || Have.contains(Wanted) || !Kinds.mayLeak(S) ||
        (S->Of == Family::C && !S->Twin && Headers[File].Names->IsCxx))
      return;
    // The large headers of the C++ library are all built on these.
    if (IsAny(S->Spelling, {"utility", "type_traits", "cstddef", "stddef.h",
                            "initializer_list", "new"}) &&
        (Has("string") || Has("vector") || Has("memory") || Has("map") ||
         Has("functional")))
      return;
    IsSafe = (S->Twin || S->IsEverywhere) && (Kinds.Cxx || Kinds.C)
                 ? add({File, Index, Wanted, NoMention, Header, true}, Lost,
                       /*MayBeNew=*/true)
                 : fail(File, "includes % later, which may lean on it for %",
                        Header, Wanted);
  });
  return IsSafe;
}

bool Cutter::repairPrerequisites(NodeId File, unsigned Index, unsigned Later) {
  NodeId Header = Headers[File].Links[Later].To;
  if (Have.contains(Header))
    return true;
  NodeSet Wants = prerequisitesOf(File, Header);
  if (Wants.empty())
    return true;
  if (Wants.contains(Headers.unknown()) &&
      Lost.anyIn(All.Opaque,
                 [&](NodeId Id) { return !All.Reach[Header].contains(Id); }))
    return fail(File, "includes % later, which may lean on it", Header);
  for (NodeId Wanted; (Wanted = Lost.findShared(Wants, Have)) != NoNode;) {
    if (!add({File, Index, Wanted, NoMention, Header, true}, Lost))
      return false;
    Have.add(Wanted);
  }
  return repairLeaks(File, Index, Header);
}

} // namespace inclint::uses
