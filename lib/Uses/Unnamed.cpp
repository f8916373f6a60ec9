// What a file uses without naming it: definitions of what it calls, operators
// and functions that are found by their arguments, and conversions.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Attachments.h"
#include "Uses/Dependences.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"
#include "Uses/ScratchMap.h"

namespace inclint::uses {

static void needAttached(Resolution &Ctx, const Need &N) {
  Ctx.need(N);
  if (Ctx.Holds.contains(N.Header) &&
      Ctx.Own->Mentions[N.For].is(Mention::InCode))
    Ctx.Attached.add(bodyOf(N.Header));
}

/// Whether the file has the class or namespace of which \p E defines a member.
static bool reachesOwner(const Resolution &Ctx, const Indexed &E) {
  const Declaration *D = &Ctx.declarationOf(E);
  // The attachment to the owner comes just before that to the member.
  if (E.Index && attachmentsAt({D - 1, 2}).size() == 2)
    --D;
  return llvm::any_of(
      Ctx.Known.Index.bucketOf(D->Name), [&](const Indexed &Owner) {
        return Owner.Name == D->Name && !Owner.is(Kind::Attachment) &&
               Ctx.Reach.contains(Owner.In);
      });
}

/// A header's inline code is compiled with whatever else the unit has. There it
/// may find the definition of a function, or an operator for its types.
void holdElsewhere(Resolution &Ctx, const Item &I) {
  if (!Ctx.Headers.isIncluded(Ctx.Self) || !I.isDeep())
    return;
  bool IsInCode = I.From != Source::Own || I.is(Mention::InCode);
  // What the name is within the file's reach.
  bool IsDeclared = false, IsDefined = false, IsClass = false;
  for (const Indexed &E :
       Ctx.Known.Index.bucketOf(I.Name, Ctx.Reach, Ctx.InReach)) {
    if (E.Name != I.Name || !Ctx.Reach.contains(E.In))
      continue;
    IsClass |= E.is(Kind::Type) || E.is(Kind::Alias);
    if (E.is(Kind::Function) || E.is(Kind::Variable))
      (Ctx.declarationOf(E).is(Declaration::Defines) ? IsDefined : IsDeclared) =
          true;
  }
  // In C, a prototype makes a symbol of an inline function.
  bool WantsPrototype =
      IsDefined && Ctx.Headers[Ctx.Self].ReadByC && I.is(Mention::Declared);
  for (const Indexed &E : Ctx.Known.Index.bucketOf(I.Name)) {
    if (E.Name != I.Name || Ctx.Reach.contains(E.In) || E.Incidental)
      continue;
    bool IsWanted = false;
    // It must come before the code that instantiates it.
    if (E.Specialises && Ctx.Known.Attached.specialisesForAll(E.In) &&
        IsInCode && I.is(Mention::Free | Mention::Tag) && !Ctx.comesAfter(E.In))
      Ctx.Leans.add(E.In);
    if (E.is(Kind::Attachment) && Ctx.declarationOf(E).is(Declaration::Defines))
      IsWanted = IsInCode && reachesOwner(Ctx, E);
    else if (E.is(Kind::Attachment) || E.Specialises)
      IsWanted =
          I.is(Mention::Free | Mention::Tag) && !Ctx.comesAfter(E.In) &&
          (!Ctx.declarationOf(E).is(Declaration::Writes) || Ctx.Own->Shifts) &&
          (E.is(Kind::Attachment) || I.From == Source::Own);
    else if (E.is(Kind::Presumed))
      // A macro that is handed a class may declare a hook for it.
      IsWanted = IsInCode && IsClass && Ctx.mayBeCxx() &&
                 !Ctx.Headers[E.In].IsScoped && !Ctx.comesAfter(E.In);
    else if (E.is(Kind::Function) || E.is(Kind::Variable))
      IsWanted =
          IsInCode && (IsDeclared || WantsPrototype) && I.is(Mention::Free) &&
          Ctx.fit(I, E) == Fit::Yes &&
          (Ctx.declarationOf(E).is(Declaration::Defines) ? IsDeclared
                                                         : WantsPrototype);
    if (!IsWanted)
      continue;
    Ctx.Holds.add(E.In);
    if (IsInCode && !Ctx.declarationOf(E).is(Declaration::Defines))
      Ctx.Attached.add(bodyOf(E.In));
  }
}

/// A header that has only <iosfwd> may instantiate what takes the whole stream.
void holdStream(Resolution &Ctx, const Item &I) {
  using Role = StandardProvider::Role;
  ArrayRef<StandardProvider> Providers = findStandardName(Ctx.Std, I.Name);
  if (!Ctx.Headers.isIncluded(Ctx.Self) ||
      !Ctx.Own->Mentions[I.Root].is(Mention::InCode) ||
      llvm::none_of(Providers,
                    [](const auto &P) { return P.Is == Role::Forward; }))
    return;
  for (const StandardProvider &P : Providers)
    if (NodeId Home = Ctx.Headers.nodeOfStandard(P.Header);
        P.Is == Role::Home && !Ctx.Reach.contains(Home))
      Ctx.Holds.add(Home);
}

/// A macro can be defined anew only after its `#undef`.
void keepUndefinitions(Resolution &Ctx) {
  if (Ctx.Own->Includes.empty())
    return;
  for (const Declaration &D : Ctx.Own->Declarations) {
    if (D.What != Kind::Macro || (Ctx.Known.Index.isCommon(D.Name) &&
                                  !Ctx.Visited.insert(~D.Name).second))
      continue;
    Ctx.Known.Index.prefetchAhead(ArrayRef<Declaration>(Ctx.Own->Declarations),
                                  D);
    for (const Indexed &E :
         Ctx.Known.Index.bucketOf(D.Name, Ctx.Reach, Ctx.InReach))
      if (E.Name == D.Name && E.is(Kind::Presumed) && E.Incidental &&
          Ctx.Reach.contains(E.In))
        Ctx.need({E.In, NoMention});
  }
}

void takeAttached(Resolution &Ctx, const Item &I) {
  if (!I.is(Mention::Free | Mention::Tag))
    return;
  if (I.From == Source::Reached && I.is(Mention::Called) && !I.Qualifier)
    Ctx.CalledByTemplates.insert(I.Name);
  ArrayRef<Attachments::Entry> Entries = Ctx.Known.Attached.to(I.Name);
  for (; !Entries.empty() && !Entries[0].Hook; Entries = Entries.drop_front())
    needAttached(Ctx, {Entries[0].In, I.Root});
  if (!Entries.empty())
    Ctx.Hooks.emplace_back(Entries, I.Root);
}

/// Whether \p File includes a library that was not read, or brings one that is
/// not just for some platform.
static bool usesLibrary(const Resolution &Ctx, NodeId File) {
  return llvm::any_of(Ctx.Headers[File].Links, [&](const Link &L) {
    return Ctx.Headers[L.To].isLibrary() ||
           Ctx.Known.Reach[L.To].overlaps(Ctx.Known.Libraries);
  });
}

/// Whether \p I, a name in another file that nothing in reach declares, may be
/// that of a library's template.
bool isOfUnread(const Resolution &Ctx, const Item &I) {
  return I.is(Mention::Free) && I.is(Mention::Certain) && !I.IsOfClass &&
         I.Qualifier != Ctx.Std && !I.is(Mention::Declared | Mention::Local) &&
         !Ctx.isMember(I.Name) && findStandardName(0, I.Name).empty() &&
         Ctx.Known.Index.bucketOf(I.Name).empty() && usesLibrary(Ctx, I.In);
}

/// A template that was read names what it calls. The standard's call functions
/// that have standard names, as with `swap`, and an unread one may call any.
void settleHooks(Resolution &Ctx) {
  bool MayCallAny = Ctx.CallsUnread || (!Ctx.Result.Unexplained.empty() &&
                                        usesLibrary(Ctx, Ctx.Self));
  const KeyTable &Called = Ctx.CalledByTemplates;
  for (auto [Entries, Root] : Ctx.Hooks)
    for (const Attachments::Entry &E : Entries)
      if ((MayCallAny && !E.IsOrdinary) || E.IsStandard ||
          (!Called.empty() && Called.contains(E.Hook)))
        needAttached(Ctx, {E.In, Root});
}

/// Whether a call such as `log("text")` makes an object of the class \p E,
/// which the header of the function leaves incomplete.
bool convertsArgument(const Resolution &Ctx, const Item &I, const Indexed &E) {
  return I.IsParameter && E.is(Kind::Type) && I.In != Ctx.Self &&
         !Ctx.Known.Reach[I.In].contains(E.In) &&
         Ctx.declarationOf(E).is(Declaration::Converts);
}

} // namespace inclint::uses
