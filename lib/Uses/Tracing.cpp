// Follows a declaration that a name matches to what it refers to: a macro's
// body, a function's signature, a class's bases, and those of its members that
// are named or act unnamed.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/Resolution.h"

#include "Uses/FileUse.h"

namespace inclint::uses {

using MatchKind = Match::Kind;

/// Whether \p D, to which \p Cause led, gives the type of a value that the
/// file's code works on.
static bool namesValue(const Resolution &Ctx, const Item &Cause,
                       const Declaration &D) {
  const Mention &Root = Ctx.Own->Mentions[Cause.Root];
  bool IsType = D.What == Kind::Alias || D.What == Kind::Type;
  if (!Ctx.Own->IsCxx || Root.Name != D.Name)
    return IsType && Cause.IsOfValue;
  if (D.What == Kind::Variable && Root.is(Mention::Called))
    return true;
  return Root.IsOperand &&
         (IsType || D.What == Kind::Variable ||
          (D.What == Kind::Function && Root.is(Mention::Called) &&
           !D.is(Declaration::Implicit | Declaration::Converts)));
}

void follow(Resolution &Ctx, const Item &Cause, NodeId In,
            const Declaration &D) {
  Ctx.MayWrite |= !Ctx.Headers[In].isOwn() ||
                  (D.is(Declaration::Shifts) && !D.is(Declaration::Writes));
  const FileNames &Names = *Ctx.Headers[In].Names;
  bool Expands = D.What == Kind::Macro && Cause.From != Source::Reached;
  Depth Needs = std::max(Cause.Needs, Expands ? Depth::Members : Depth::Body);
  bool HasValue = namesValue(Ctx, Cause, D);
  for (const Reference &R : Names.referencesOf(D)) {
    // The head of a class does not lead to its namesakes.
    if (D.What == Kind::Type && R.Name == D.Name && !(R.Traits & Mention::Free))
      continue;
    // The type comes before the body or the initialiser.
    HasValue &= !(R.Traits & Mention::InCode) ||
                (!(R.Traits & (Mention::Called | Mention::Member)) &&
                 Names.Mentions[R.Id].Line <= D.Line);
    Item I{R.Name,
           0,
           Cause.Root,
           In,
           R.Traits,
           Expands ? Source::Expanded : Source::Reached,
           R.Traits & Mention::Leads ? Needs : Depth::Body,
           Expands && Cause.IsLive};
    I.IsParameter = D.What == Kind::Alias
                        ? Cause.IsParameter
                        : Cause.From != Source::Reached &&
                              Cause.is(Mention::Called) &&
                              D.What == Kind::Function && !I.is(Mention::Leads);
    if (Needs == Depth::Body && !I.is(Mention::ByValue) && !R.IsStandard &&
        !(Cause.IsParameter && D.What == Kind::Alias))
      continue;
    // A macro for one word is only as sure to be a name as it is itself.
    if (Expands && !Cause.is(Mention::Certain) &&
        !D.is(Declaration::TakesArguments) &&
        D.FirstReference + 1 == D.EndReference)
      I.Traits &= ~Mention::Certain;
    if (Expands)
      I.Traits |= Cause.Traits & Mention::Early;
    I.IsSized = D.What == Kind::Alias && I.is(Mention::ByValue) &&
                (Cause.IsSized || (Cause.IsLive && Cause.is(Mention::Sized)));
    if (R.IsStandard && (D.is(Declaration::Shifts) ||
                         (Needs == Depth::Body && I.is(Mention::Sized))))
      holdStream(Ctx, I);
    if (R.IsStandard)
      I.Qualifier = Ctx.Std;
    else if (R.IsQualified)
      Ctx.qualify(I, R.Id);
    I.IsOfValue = HasValue && I.is(Mention::Leads);
    if (I.IsOfValue)
      useStandardClass(Ctx, I,
                       /*IsRenamed=*/D.What == Kind::Alias &&
                           D.EndReference - D.FirstReference <= 2);
    if (I.Qualifier == Ctx.Std && !Expands && !leavesToUser(Ctx, I, D))
      continue;
    // It may be a type that the class declares.
    if (D.is(Declaration::Member) && !R.IsQualified &&
        I.Needs == Depth::Members)
      I.Traits |= Mention::Declared;
    Ctx.push(I);
  }
  if (D.What == Kind::Macro)
    pushPasted(Ctx, Ctx.Known.Pastes[In].within(D.Name), In, &Cause);
}

/// \p Cause is the macro whose body pastes \p Names; null for the file's code.
void pushPasted(Resolution &Ctx, ArrayRef<PastedName> Names, NodeId In,
                const Item *Cause) {
  for (const PastedName &P : Names) {
    unsigned Traits =
        Cause ? Cause->Traits : Ctx.Own->Mentions[P.Callee].Traits;
    Item I{P.Name,
           0,
           Cause ? Cause->Root : P.Callee,
           In,
           uint16_t(Mention::Free | Mention::Tag | Mention::Member |
                    Mention::Called | (Traits & Mention::Early)),
           Cause && Cause->From == Source::Reached ? Source::Reached
                                                   : Source::Expanded,
           Depth::Members,
           !Cause || Cause->IsLive};
    I.IsPasted = true;
    Ctx.push(I);
  }
}

static void takeMember(Resolution &Ctx, NodeId In, const Declaration &D,
                       MentionId Root, bool InCode) {
  if (InCode || D.What != Kind::Function)
    follow(Ctx, {D.Name, 0, Root, In, 0, Source::Reached, Depth::Members}, In,
           D);
}

void wantMember(Resolution &Ctx, NameHash Name, MentionId Root, bool InCode) {
  MemberName &Entry = Ctx.MemberNames[Name];
  if (Entry.IsWanted && Entry.InCode >= InCode)
    return;
  Entry.IsWanted = true;
  Entry.InCode = InCode;
  for (uint32_t I = Entry.FirstWaiting; I != ~uint32_t(0);
       I = Ctx.Waiting[I].Next)
    takeMember(Ctx, Ctx.Waiting[I].In, *Ctx.Waiting[I].Of, Root, InCode);
}

void holdFields(Resolution &Ctx, const Item &I, NodeId In,
                const Declaration &Class) {
  if (!Ctx.mayBeCxx() || !Class.Members ||
      (Class.is(Declaration::Sealed) && In != Ctx.Self &&
       !Ctx.MemberNames.lookup(Class.Name).IsDefined) ||
      !Ctx.HeldClasses.add(Ctx.Headers.numberOf(In, Class)))
    return;
  // A field's type may be an alias that the class declares.
  for (const Declaration &D : ArrayRef<Declaration>(&Class + 1, Class.Members))
    if (D.What == Kind::Alias ||
        (D.What == Kind::Variable && D.is(Declaration::Implicit)))
      follow(Ctx, {D.Name, 0, I.Root, In, 0, Source::Reached, Depth::Body}, In,
             D);
  // `Record r{"x"}` may make an object for a reference in an aggregate.
  if (llvm::none_of(membersOf(Class),
                    [&](const Declaration &D) { return D.Name == Class.Name; }))
    for (const Declaration &D : membersOf(Class))
      if (D.What == Kind::Variable && D.is(Declaration::Converts))
        follow(Ctx, {D.Name, 0, I.Root, In, 0, Source::Reached, Depth::Members},
               In, D);
}

void openClass(Resolution &Ctx, const Item &I, NodeId In,
               const Declaration &Class) {
  if (!Class.Members || !Ctx.OpenClasses.add(Ctx.Headers.numberOf(In, Class)))
    return;
  for (const Declaration &D :
       ArrayRef<Declaration>(&Class + 1, Class.Members)) {
    MemberName &Entry = Ctx.MemberNames[D.Name];
    Entry.Exists = true;
    MentionId Root = I.Root;
    if (Entry.Own != NoMention && Entry.IsWanted) {
      Item Named = Ctx.itemOf(Root = Entry.Own);
      if (Named.is(Mention::Member))
        Ctx.note(Named, In, &D, MatchKind::Uses);
    }
    // What a class keeps for itself matters only where it is used in code.
    bool IsImplicit = D.is(Declaration::Implicit) && D.What != Kind::Variable &&
                      In != Ctx.Self;
    // `auto [a, b] = f();` uses the fields without their names.
    bool IsBound = Ctx.Own->Destructures && D.What == Kind::Variable;
    if (IsImplicit || IsBound || Entry.IsWanted)
      takeMember(Ctx, In, D, Root, IsImplicit || Entry.InCode);
    if (!IsImplicit && !Entry.InCode && D.FirstReference != D.EndReference) {
      Ctx.Waiting.push_back({&D, In, Entry.FirstWaiting, I.Root});
      Entry.FirstWaiting = Ctx.Waiting.size() - 1;
    }
  }
}

} // namespace inclint::uses
