// Which of a file's includes are used, once its names have been matched.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"

#include "Uses/FileUse.h"

namespace inclint::uses {

/// For a file that is not traced, any class may be the one whose member it
/// names.
static void matchLoosely(Resolution &Ctx, NodeId Header) {
  constexpr size_t Most = 4096;
  if (!Ctx.Headers[Header].Names)
    return;
  ArrayRef<Declaration> All = Ctx.Headers[Header].Names->Declarations;
  for (const Declaration &D : All.take_back(Most)) {
    if (D.What == Kind::Attachment && !D.is(Declaration::Incidental))
      return void(Ctx.Used.add(Header));
    MentionId M = D.is(Declaration::Member) ? Ctx.MemberNames.lookup(D.Name).Own
                                            : NoMention;
    if (M != NoMention && Ctx.Own->Mentions[M].is(Mention::Member))
      return Ctx.note(Ctx.itemOf(M), Header, &D, Match::Kind::Uses);
  }
}

/// A header that declares none of the file's names is still used if it defines
/// a member that the file calls, or expands a macro to its enumerators.
static void matchDefinitions(Resolution &Ctx, NodeId Header) {
  bool IsNeeded = llvm::any_of(
      Ctx.Result.Needs, [&](const Need &N) { return N.Header == Header; });
  auto Note = [&](NameHash Name, unsigned Trait, const Declaration &D) {
    MentionId M = Ctx.MemberNames.lookup(Name).Own;
    if (M != NoMention && Ctx.Own->Mentions[M].is(Trait))
      Ctx.note(Ctx.itemOf(M), Header, &D, Match::Kind::Uses);
  };
  for (const Declaration &D : Ctx.Headers[Header].Names->Declarations) {
    if (IsNeeded && D.What == Kind::Attachment && D.is(Declaration::Defines))
      Note(D.Name, Mention::Called, D);
    if (!D.is(Declaration::Enumerator) || Ctx.Result.Unexplained.empty())
      continue;
    for (const Indexed &E : Ctx.Known.Index.bucketOf(D.Name))
      if (E.Name == D.Name && E.is(Kind::Macro) && Ctx.Reach.contains(E.In))
        for (const Reference &R :
             Ctx.Headers[E.In].Names->referencesOf(Ctx.declarationOf(E)))
          if (sortedContains(Ctx.Result.Unexplained, R.Name))
            Note(R.Name, Mention::Free, D);
  }
}

/// `db.rows.size()` and `for (int r : db.rows)` use <vector>, although only the
/// header of `rows` spells its type.
void useStandardClass(Resolution &Ctx, const Item &I, bool IsRenamed) {
  if (I.Qualifier ? I.Qualifier != Ctx.Std
                  : !I.is(Mention::Free) ||
                        !Ctx.Reach.overlaps(Ctx.Known.Scopes.Opening))
    return;
  for (const StandardProvider &P : findStandardName(Ctx.Std, I.Name)) {
    const StandardHeader &S = standardHeaders()[P.Header];
    NodeId Home = Ctx.Headers.nodeOfStandard(P.Header);
    // What only computes a type or a constant is not the class of a value.
    bool IsClass = !I.is(Mention::Called) && S.Spelling != "type_traits" &&
                   S.Spelling != "limits" && S.Spelling != "iterator" &&
                   S.Spelling != "algorithm";
    // The header of `using Thread = std::thread` answers for <thread>, but no
    // alias hides a container.
    if (IsRenamed && Ctx.Known.Firm[I.In].contains(Home))
      IsClass &=
          llvm::any_of(findStandardName(Ctx.Std, hashName("cbegin")),
                       [&](const auto &Q) { return Q.Header == P.Header; });
    if (IsClass && P.Is == StandardProvider::Role::Home && !S.Twin &&
        S.Of == StandardHeader::Family::Cxx &&
        llvm::any_of(Ctx.Headers[Ctx.Self].Links, [&](const Link &L) {
          return Ctx.Headers[L.To].Standard &&
                 Ctx.Known.Exported[L.To].contains(Home);
        }))
      Ctx.note(I, Home, nullptr, Match::Kind::Uses);
  }
}

/// Whether \p In, which the file has only by the way, declares the standard
/// name \p I for some platform: `int64_t` is no use of a header that brings
/// win32port.h.
bool isFallback(const Resolution &Ctx, const Item &I, NodeId In) {
  auto IsHome = [](const StandardProvider &P) {
    return P.Is == StandardProvider::Role::Home;
  };
  return !Ctx.Seen && !I.Qualifier && !Ctx.Firm.contains(In) &&
         llvm::any_of(findStandardName(0, I.Name), IsHome) &&
         llvm::none_of(Ctx.Headers[Ctx.Self].Links, [&](const Link &L) {
           const Node &To = Ctx.Headers[L.To];
           return Ctx.Known.Exported[L.To].contains(In) &&
                  (L.To == In || To.MeansToExport || !To.Names ||
                   !To.Names->FirstDeclaration);
         });
}

/// Whether the file gets \p Header, which \p L stands for, from a lesser
/// standard header as well: beside <ostream>, `std::ostream` is no use of
/// <iostream>.
static bool hasNearerStandard(const Resolution &Ctx, const Link &L,
                              NodeId Header) {
  const StandardHeader *S = Ctx.Headers[L.To].Standard;
  return S && S->Of != StandardHeader::Family::Posix && L.Line &&
         llvm::any_of(Ctx.Headers[Ctx.Self].Links, [&](const Link &Other) {
           return Other.To != L.To && Other.Line && Other.covers(L) &&
                  Other.Line->CodeBefore == L.Line->CodeBefore &&
                  (Ctx.Known.Exported[L.To].contains(Other.To) ||
                   (S->Of == StandardHeader::Family::Cxx && S->Twin &&
                    Other.To == Ctx.Headers.nodeOfStandard(*S->Twin))) &&
                  Ctx.Known.Exported[Other.To].contains(Header);
         });
}

/// Counts one of \p Homes as used: beside <stddef.h>, or a <stdlib.h> that is
/// there for `malloc`, `NULL` is no use of <locale.h>.
static void chooseHome(Resolution &Ctx, ArrayRef<NodeId> Homes,
                       function_ref<bool(const Link &)> IsUsed) {
  // `size_t` is no reason to include a header that happens to pass on one of
  // its many homes.
  constexpr size_t Many = 4;
  auto IsLeast = [&](NodeId N) {
    StringRef Name = Ctx.Headers[N].Standard->Spelling;
    return Name == "stddef.h" || Name == "cstddef" || Name == "sys/types.h" ||
           Name == "utility" || Name == "iterator" || Name == "functional" ||
           (Name == "strings.h" && Homes.size() <= Many);
  };
  SmallVector<NodeId, 8> Included;
  NodeId Best = NoNode;
  int BestRank = 0;
  for (const Link &L : Ctx.Headers[Ctx.Self].Links)
    for (NodeId N : Homes) {
      if (!Ctx.Headers[L.To].Standard || !Ctx.Known.Exported[L.To].contains(N))
        continue;
      Included.push_back(N);
      int Rank = !L.isFirm() ? 0 : IsLeast(N) ? 3 : IsUsed(L) ? 2 : 1;
      if (Rank > BestRank)
        std::tie(Best, BestRank) = std::pair(N, Rank);
    }
  if (Best != NoNode)
    Homes = Best;
  else if (Homes.size() > Many)
    Homes = Included;
  for (NodeId N : Homes)
    Ctx.Used.add(N);
}

void findUsedLinks(Resolution &Ctx) {
  ArrayRef<Link> Links = Ctx.Headers[Ctx.Self].Links;
  for (const Link &L : Links)
    if (Ctx.Headers[L.To].isOwn() && Ctx.Headers[L.To].Names &&
        !Ctx.Used.contains(L.To))
      matchDefinitions(Ctx, L.To);
  NodeMarks &Direct = Ctx.Needed;
  Direct.clear();
  for (const Link &L : Links)
    if (L.isFirm() && Ctx.Headers[L.To].Standard)
      Direct.add(Ctx.Known.Exported[L.To]);
    else if (L.isFirm())
      Direct.add(L.To);
  auto ComesOtherwise = [&](const Link &L, NodeId N) {
    return llvm::any_of(Links, [&](const Link &Other) {
      return Other.To != L.To && Other.isFirm() &&
             Ctx.Known.Firm[Other.To].contains(N);
    });
  };
  auto IsUsed = [&](const Link &L) {
    const Node &To = Ctx.Headers[L.To];
    // Without a pragma, a header may only happen to pass another on.
    return Ctx.Used.anyIn(Ctx.Known.Exported[L.To], [&](NodeId N) {
      if (N == L.To || To.MeansToExport)
        return true;
      if (!To.Names)
        return !hasNearerStandard(Ctx, L, N);
      bool IsNear = llvm::any_of(To.Links, [&](const Link &Next) {
        return Next.To == N || (Ctx.Headers[Next.To].Standard &&
                                Ctx.Known.Exported[Next.To].contains(N));
      });
      return Ctx.Headers[N].Standard
                 ? !Direct.contains(N) && (!To.Names->FirstDeclaration ||
                                           (IsNear && !ComesOtherwise(L, N)))
                 : !Direct.contains(N) || IsNear;
    });
  };
  for (ArrayRef<NodeId> Homes : Ctx.SharedNames)
    chooseHome(Ctx, Homes, IsUsed);
  for (const Link &L : Links) {
    if (!Ctx.Result.IsTraced && !L.Exports && !IsUsed(L))
      Ctx.Known.Exported[L.To].forEach([&](NodeId N) { matchLoosely(Ctx, N); });
    Ctx.Result.Uses.push_back(IsUsed(L));
  }
}

} // namespace inclint::uses
