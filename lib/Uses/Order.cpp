// What may go wrong when headers come later than they did, even if none leaves.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Cutter.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

/// Whether it matters for its options that \p Early no longer comes at the link
/// \p Index.
bool Cutter::isConfigurationMissed(NodeId File, unsigned Index, NodeId Early) {
  const Node &N = Headers[Early];
  // The first of the system's headers settles which features they all have.
  if (N.Configures && !Have.countShared(All.Foreign))
    return true;
  for (const Link &Later :
       ArrayRef<Link>(Headers[File].Links).drop_front(Index + 1)) {
    if (All.Reach[Later.To].contains(Early)) {
      if (Later.isFirm())
        return false;
      continue;
    }
    // Its own source file reads it with no options set.
    if (Headers.comesFirst(Later.To))
      continue;
    Scratch.clear();
    Scratch.add(All.Reach[Later.To]);
    if (Scratch.findShared(N.Configures ? All.Testing : All.Windows, Have) !=
        NoNode)
      return true;
  }
  return false;
}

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
  if (Delayed.anyIn(All.Setting, [&](NodeId Early) {
        return isConfigurationMissed(File, Index, Early);
      }))
    return fail(File, "gets its configuration through it");
  bool TestsLater =
      llvm::any_of(Links.drop_front(Index + 1),
                   [](const Link &L) { return L.Line && L.Line->AfterTest; });
  if (TestsLater && Use.TestsUnknownEarly &&
      (Kinds.Opaque || Kinds.Posix ||
       (Use.TestsReserved && (Kinds.Cxx || Kinds.C))))
    return fail(File, "tests a macro that it may define");

  // A header that came within `extern "C"` may come again outside it.
  if (Links[Index].Line && Links[Index].Line->InBraces)
    for (const Link &Later : Links.drop_front(Index + 1))
      if (Later.Line && !Later.Line->InBraces &&
          Delayed.findShared(All.Reach[Later.To], Have) != NoNode)
        return fail(File, "gives it C linkage");
  for (const Need &N : Use.EarlyNeeds)
    if (TestsLater && Delayed.contains(N.Header) && !Have.contains(N.Header) &&
        !add({File, Index, N.Header, N.For, NoNode, true}, Delayed))
      return false;
  return true;
}

/// Whether the POSIX header \p Later wants \p Early first on older systems.
static bool precedesOnBsd(StringRef Early, StringRef Later) {
  return Early == "sys/types.h" || Early == "sys/socket.h" ||
         Early == "netinet/in.h" ||
         (Early == "sys/time.h" && Later == "sys/resource.h");
}

/// Nobody knows what the unread \p Header expects of those before it.
bool Cutter::checkUnread(NodeId File, NodeId Header) {
  const Node &N = Headers[Header];
  bool IsPosix = N.Standard && N.Standard->Of == Family::Posix;
  if (!N.IsOpaque && !(N.Source && N.Source->System) && !IsPosix)
    return true;
  bool IsOwn = N.IsOpaque && (N.Configures || !N.Links.empty() ||
                              Header == Headers.unknown());
  auto MayMatter = [&](NodeId Id) {
    const Node &Early = Headers[Id];
    if (const StandardHeader *S = Early.Standard)
      return IsPosix
                 ? precedesOnBsd(S->Spelling, N.Standard->Spelling)
                 : IsOwn || S->Of == Family::Posix ||
                       (S->Of == Family::C && (!Headers[File].Names->IsCxx ||
                                               S->Spelling == "stdio.h"));
    bool HasOnlyMacros = Early.Names && !Early.Names->FirstDeclaration &&
                         Early.Names->Declarations.size() > 1;
    return Early.IsOpaque || IsOwn || (!IsPosix && HasOnlyMacros);
  };
  return !Lost.anyIn(*Gone, MayMatter) ||
         fail(File,
              Header == Headers.unknown()
                  ? "has a later include that was not read"
              : N.IsOpaque
                  ? "includes % later, which was not read"
                  : "includes % later, which some system may want after it",
              Header);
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
  All.leaning(File, Header).forEach([&](NodeId Wanted) {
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
                 : fail(File, "includes % later, which may lean on it", Header);
  });
  return IsSafe;
}

bool Cutter::repairLeaning(NodeId File, unsigned Index, unsigned Later) {
  NodeId Header = Headers[File].Links[Later].To;
  if (Have.contains(Header))
    return true;
  if (!checkUnread(File, Header))
    return false;
  const NodeSet &Wants = All.leaning(File, Header);
  if (Wants.empty())
    return true;
  if (Wants.contains(Headers.unknown()) &&
      Lost.anyIn(All.Obscure, [&](NodeId Id) {
        const Node &Early = Headers[Id];
        return !All.Reach[Header].contains(Id) &&
               (Early.IsOpaque ||
                (Early.Standard && Early.Standard->Of == Family::Posix));
      }))
    return fail(File, "includes % later, which may lean on it", Header);
  for (NodeId Wanted; (Wanted = Lost.findShared(Wants, Have)) != NoNode;) {
    if (!add({File, Index, Wanted, NoMention, Header, true}, Lost))
      return false;
    Have.add(Wanted);
  }
  return repairLeaks(File, Index, Header);
}

} // namespace inclint::uses
