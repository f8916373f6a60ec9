// What a file uses without naming it: definitions of what it calls, operators
// and functions that are found by their arguments, and conversions.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Attachments.h"
#include "Uses/Dependences.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

void Resolver::need(const Need &N) {
  if (Reach.contains(N.Header)) {
    if (N.Header != Self && Needed.add(N.Header))
      Result.Needs.push_back(N);
  } else if (Headers.isIncluded(Self) && !comesAfter(N.Header)) {
    Holds.add(N.Header);
  }
}

void Resolver::needAttached(const Need &N) {
  need(N);
  if (Holds.contains(N.Header) && Own->Mentions[N.For].is(Mention::InCode))
    Attached.add(bodyOf(N.Header));
}

/// Whether the file has the class or namespace of which \p E defines a member.
bool Resolver::reachesOwner(const Indexed &E) const {
  const Declaration *D = &declarationOf(E);
  // The attachment to the owner comes just before that to the member.
  if (E.Index && attachmentsAt({D - 1, 2}).size() == 2)
    --D;
  return llvm::any_of(Known.Index.bucketOf(D->Name), [&](const Indexed &Owner) {
    return Owner.Name == D->Name && !Owner.is(Kind::Attachment) &&
           Reach.contains(Owner.In);
  });
}

/// A header's inline code is compiled with whatever else the unit has. There it
/// may find the definition of a function, or an operator for its types.
void Resolver::holdElsewhere(const Item &I) {
  if (!Headers.isIncluded(Self) || !I.isDeep())
    return;
  bool IsInCode = I.From != Source::Own || I.is(Mention::InCode);
  ArrayRef<Indexed> Bucket = Known.Index.bucketOf(I.Name);
  auto IsThere = [&](bool Defined) {
    return llvm::any_of(Bucket, [&](const Indexed &E) {
      return E.Name == I.Name && Reach.contains(E.In) &&
             (E.is(Kind::Function) || E.is(Kind::Variable)) &&
             declarationOf(E).is(Declaration::Defines) == Defined;
    });
  };
  auto IsClass = [&] {
    return llvm::any_of(Bucket, [&](const Indexed &E) {
      return E.Name == I.Name && Reach.contains(E.In) &&
             (E.is(Kind::Type) || E.is(Kind::Alias));
    });
  };
  for (const Indexed &E : Bucket) {
    if (E.Name != I.Name || Reach.contains(E.In) || E.Incidental)
      continue;
    bool IsWanted = false;
    // It must come before the code that instantiates it.
    if (E.Specialises && Known.Attached.specialisesForAll(E.In) && IsInCode &&
        I.is(Mention::Free | Mention::Tag) && !comesAfter(E.In))
      Leans.add(E.In);
    if (E.is(Kind::Attachment) && declarationOf(E).is(Declaration::Defines))
      IsWanted = IsInCode && reachesOwner(E);
    else if (E.is(Kind::Attachment) || E.Specialises)
      IsWanted = I.is(Mention::Free | Mention::Tag) && !comesAfter(E.In) &&
                 (!declarationOf(E).is(Declaration::Writes) || Own->Shifts) &&
                 (E.is(Kind::Attachment) || I.From == Source::Own);
    else if (E.is(Kind::Presumed))
      // A macro that is handed a class may declare a hook for it.
      IsWanted = IsInCode && mayBeCxx() && !Headers[E.In].IsScoped &&
                 !comesAfter(E.In) && IsClass();
    else if (E.is(Kind::Function) || E.is(Kind::Variable))
      // In C, a prototype makes a symbol of an inline function.
      IsWanted = IsInCode && I.is(Mention::Free) && fit(I, E) == Fit::Yes &&
                 (declarationOf(E).is(Declaration::Defines)
                      ? IsThere(/*Defined=*/false)
                      : Headers[Self].ReadByC && I.is(Mention::Declared) &&
                            IsThere(/*Defined=*/true));
    if (!IsWanted)
      continue;
    Holds.add(E.In);
    if (IsInCode && !declarationOf(E).is(Declaration::Defines))
      Attached.add(bodyOf(E.In));
  }
}

/// A header that has only <iosfwd> may instantiate what takes the whole stream.
void Resolver::holdStream(const Item &I) {
  using Role = StandardProvider::Role;
  ArrayRef<StandardProvider> Providers = findStandardName(Std, I.Name);
  if (!Headers.isIncluded(Self) || !Own->Mentions[I.Root].is(Mention::InCode) ||
      llvm::none_of(Providers,
                    [](const auto &P) { return P.Is == Role::Forward; }))
    return;
  for (const StandardProvider &P : Providers)
    if (NodeId Home = Headers.nodeOfStandard(P.Header);
        P.Is == Role::Home && !Reach.contains(Home))
      Holds.add(Home);
}

/// A macro can be defined anew only after its `#undef`.
void Resolver::keepUndefinitions() {
  if (Own->Includes.empty())
    return;
  for (const Declaration &D : Own->Declarations) {
    if (D.What != Kind::Macro)
      continue;
    for (const Indexed &E : Known.Index.bucketOf(D.Name))
      if (E.Name == D.Name && E.is(Kind::Presumed) && E.Incidental &&
          Reach.contains(E.In))
        need({E.In, NoMention});
  }
}

void Resolver::takeAttached(const Item &I) {
  if (!I.is(Mention::Free | Mention::Tag))
    return;
  if (I.From == Source::Reached && I.is(Mention::Called) && !I.Qualifier)
    MemberNames[I.Name].IsCalledByTemplate = true;
  for (const Attachments::Entry &E : Known.Attached.to(I.Name))
    if (E.Hook)
      Hooks.push_back({E.Hook, {E.In, I.Root}});
    else
      needAttached({E.In, I.Root});
}

/// Whether \p File includes a library that was not read, or brings one that is
/// not just for some platform.
bool Resolver::usesLibrary(NodeId File) const {
  return llvm::any_of(Headers[File].Links, [&](const Link &L) {
    return Headers[L.To].isLibrary() ||
           Known.Reach[L.To].overlaps(Known.Libraries);
  });
}

/// Whether \p I, a name in another file that nothing in reach declares, may be
/// that of a library's template.
bool Resolver::isOfUnread(const Item &I) const {
  return I.is(Mention::Free) && I.is(Mention::Certain) && !I.IsOfClass &&
         I.Qualifier != Std && !I.is(Mention::Declared | Mention::Local) &&
         !isMember(I.Name) && findStandardName(0, I.Name).empty() &&
         Known.Index.bucketOf(I.Name).empty() && usesLibrary(I.In);
}

/// A template that was read names what it calls. The standard's call functions
/// that have standard names, as with `swap`, and an unread one may call any.
void Resolver::settleHooks() {
  bool MayCallAny =
      CallsUnread || (!Result.Unexplained.empty() && usesLibrary(Self));
  for (const Hook &H : Hooks)
    if ((MayCallAny && !Known.Attached.isOrdinary(H.Name, H.In.Header)) ||
        MemberNames.lookup(H.Name).IsCalledByTemplate ||
        !findStandardName(Std, H.Name).empty())
      needAttached(H.In);
}

/// Whether a call such as `log("text")` makes an object of the class \p E,
/// which the header of the function leaves incomplete.
bool Resolver::convertsArgument(const Item &I, const Indexed &E) const {
  return I.IsParameter && E.is(Kind::Type) && I.In != Self &&
         !Known.Reach[I.In].contains(E.In) &&
         declarationOf(E).is(Declaration::Converts);
}

} // namespace inclint::uses
