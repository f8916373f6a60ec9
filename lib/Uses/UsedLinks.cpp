// Which of a file's includes are used, once its names have been matched.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

/// For a file that is not traced, any class may be the one whose member it
/// names.
void Resolver::matchLoosely(NodeId Header) {
  constexpr size_t Most = 4096;
  if (!Headers[Header].Names)
    return;
  ArrayRef<Declaration> All = Headers[Header].Names->Declarations;
  for (const Declaration &D : All.take_back(Most)) {
    if (D.What == Kind::Attachment && !D.is(Declaration::Incidental))
      return void(Used.add(Header));
    MentionId M =
        D.is(Declaration::Member) ? MemberNames.lookup(D.Name).Own : NoMention;
    if (M != NoMention && Own->Mentions[M].is(Mention::Member))
      return note(itemOf(M), Header, &D, Match::Kind::Uses);
  }
}

/// A header that declares none of the file's names is still used if it defines
/// a member that the file calls, or expands a macro to its enumerators.
void Resolver::matchDefinitions(NodeId Header) {
  bool IsNeeded = llvm::any_of(
      Result.Needs, [&](const Need &N) { return N.Header == Header; });
  auto Note = [&](NameHash Name, unsigned Trait, const Declaration &D) {
    MentionId M = MemberNames.lookup(Name).Own;
    if (M != NoMention && Own->Mentions[M].is(Trait))
      note(itemOf(M), Header, &D, Match::Kind::Uses);
  };
  for (const Declaration &D : Headers[Header].Names->Declarations) {
    if (IsNeeded && D.What == Kind::Attachment && D.is(Declaration::Defines))
      Note(D.Name, Mention::Called, D);
    if (!D.is(Declaration::Enumerator) || Result.Unexplained.empty())
      continue;
    for (const Indexed &E : Known.Index.bucketOf(D.Name))
      if (E.Name == D.Name && E.is(Kind::Macro) && Reach.contains(E.In))
        for (const Reference &R :
             Headers[E.In].Names->referencesOf(declarationOf(E)))
          if (sortedContains(Result.Unexplained, R.Name))
            Note(R.Name, Mention::Free, D);
  }
}

/// Whether \p D, to which \p Cause led, gives the type of a value that the
/// file's code names.
bool Resolver::namesValue(const Item &Cause, const Declaration &D) const {
  const Mention &Root = Own->Mentions[Cause.Root];
  bool IsType = D.What == Kind::Alias || D.What == Kind::Type;
  if (!Own->IsCxx || Root.Name != D.Name)
    return IsType && Cause.IsOfValue;
  return Root.is(Mention::InCode) &&
         (IsType || D.What == Kind::Variable ||
          (D.What == Kind::Function && !D.is(Declaration::Implicit)));
}

/// `db.rows.size()` and `for (int r : db.rows)` use <vector>, although only the
/// header of `rows` spells its type.
void Resolver::useStandardClass(const Item &I) {
  if (I.Qualifier
          ? I.Qualifier != Std
          : !I.is(Mention::Free) || !Reach.overlaps(Known.Scopes.Opening))
    return;
  for (const StandardProvider &P : findStandardName(Std, I.Name)) {
    const StandardHeader &S = standardHeaders()[P.Header];
    NodeId Home = Headers.nodeOfStandard(P.Header);
    // What only computes a type or a constant is not the class of a value.
    bool IsClass = !I.is(Mention::Called) && S.Spelling != "type_traits" &&
                   S.Spelling != "limits" && S.Spelling != "iterator" &&
                   S.Spelling != "algorithm";
    if (IsClass && P.Is == StandardProvider::Role::Home && !S.Twin &&
        S.Of == StandardHeader::Family::Cxx &&
        llvm::any_of(Headers[Self].Links, [&](const Link &L) {
          return Headers[L.To].Standard && Known.Exported[L.To].contains(Home);
        }))
      note(I, Home, nullptr, Match::Kind::Uses);
  }
}

/// Whether \p In, which the file has only by the way, declares the standard
/// name \p I for some platform: `int64_t` is no use of a header that brings
/// win32port.h.
bool Resolver::isFallback(const Item &I, NodeId In) const {
  auto IsHome = [](const StandardProvider &P) {
    return P.Is == StandardProvider::Role::Home;
  };
  return !Seen && !I.Qualifier && !Firm.contains(In) &&
         llvm::any_of(findStandardName(0, I.Name), IsHome) &&
         llvm::none_of(Headers[Self].Links, [&](const Link &L) {
           const Node &To = Headers[L.To];
           return Known.Exported[L.To].contains(In) &&
                  (L.To == In || To.MeansToExport || !To.Names ||
                   !To.Names->FirstDeclaration);
         });
}

/// Whether the file gets \p Header, which \p L stands for, from a lesser
/// standard header as well: beside <ostream>, `std::ostream` is no use of
/// <iostream>.
bool Resolver::hasNearerStandard(const Link &L, NodeId Header) const {
  const StandardHeader *S = Headers[L.To].Standard;
  return S && S->Of != StandardHeader::Family::Posix && L.Line &&
         llvm::any_of(Headers[Self].Links, [&](const Link &Other) {
           return Other.To != L.To && Other.Line && Other.covers(L) &&
                  Other.Line->CodeBefore == L.Line->CodeBefore &&
                  (Known.Exported[L.To].contains(Other.To) ||
                   (S->Of == StandardHeader::Family::Cxx && S->Twin &&
                    Other.To == Headers.nodeOfStandard(*S->Twin))) &&
                  Known.Exported[Other.To].contains(Header);
         });
}

/// Counts one of \p Homes as used: beside <stddef.h>, or a <stdlib.h> that is
/// there for `malloc`, `NULL` is no use of <locale.h>.
void Resolver::chooseHome(ArrayRef<NodeId> Homes,
                          function_ref<bool(const Link &)> IsUsed) {
  // `size_t` is no reason to include a header that happens to pass on one of
  // its many homes.
  constexpr size_t Many = 4;
  auto IsLeast = [&](NodeId N) {
    StringRef Name = Headers[N].Standard->Spelling;
    return Name == "stddef.h" || Name == "cstddef" || Name == "sys/types.h" ||
           Name == "utility" || Name == "iterator" || Name == "functional" ||
           (Name == "strings.h" && Homes.size() <= Many);
  };
  SmallVector<NodeId, 8> Included;
  NodeId Best = NoNode;
  int BestRank = 0;
  for (const Link &L : Headers[Self].Links)
    for (NodeId N : Homes) {
      if (!Headers[L.To].Standard || !Known.Exported[L.To].contains(N))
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
    Used.add(N);
}

void Resolver::findUsedLinks() {
  ArrayRef<Link> Links = Headers[Self].Links;
  for (const Link &L : Links)
    if (Headers[L.To].isOwn() && Headers[L.To].Names && !Used.contains(L.To))
      matchDefinitions(L.To);
  NodeMarks &Direct = Needed;
  Direct.clear();
  for (const Link &L : Links)
    if (L.isFirm() && Headers[L.To].Standard)
      Direct.add(Known.Exported[L.To]);
    else if (L.isFirm())
      Direct.add(L.To);
  auto ComesOtherwise = [&](const Link &L, NodeId N) {
    return llvm::any_of(Links, [&](const Link &Other) {
      return Other.To != L.To && Other.isFirm() &&
             Known.Firm[Other.To].contains(N);
    });
  };
  auto IsUsed = [&](const Link &L) {
    const Node &To = Headers[L.To];
    // Without a pragma, a header may only happen to pass another on.
    return Used.anyIn(Known.Exported[L.To], [&](NodeId N) {
      if (N == L.To || To.MeansToExport)
        return true;
      if (!To.Names)
        return !hasNearerStandard(L, N);
      bool IsNear = llvm::any_of(To.Links, [&](const Link &Next) {
        return Next.To == N || (Headers[Next.To].Standard &&
                                Known.Exported[Next.To].contains(N));
      });
      return Headers[N].Standard
                 ? !Direct.contains(N) && (!To.Names->FirstDeclaration ||
                                           (IsNear && !ComesOtherwise(L, N)))
                 : !Direct.contains(N) || IsNear;
    });
  };
  for (ArrayRef<NodeId> Homes : SharedNames)
    chooseHome(Homes, IsUsed);
  for (const Link &L : Links) {
    if (!Result.IsTraced && !L.Exports && !IsUsed(L))
      Known.Exported[L.To].forEach([&](NodeId N) { matchLoosely(N); });
    Result.Uses.push_back(IsUsed(L));
  }
}

} // namespace inclint::uses
