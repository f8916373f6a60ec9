// What becomes of a name that no header in reach declares: it is a standard
// one, or the file leans on a header that its includers bring, or nothing
// explains it.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

using MatchKind = Match::Kind;

void Resolver::demand(const Item &I, bool IsExplained) {
  if (!Headers.isIncluded(Self))
    return;
  for (const DeclarationIndex::Entry &E : Known.Index.bucketOf(I.Name))
    if (E.Name == I.Name &&
        (E.is(Kind::Type) || (!IsExplained && !E.is(Kind::Forward))))
      Demands.add(E.In);
}

/// Whether a C library might have \p Name, which none would spell in CamelCase.
static bool mayBeOfLibrary(StringRef Name) {
  return Name[0] < 'A' || Name[0] > 'Z' || Name.upper() == Name;
}

/// Whether \p Header starts with this file, which so compiles without it.
bool Resolver::comesAfter(NodeId Header) const {
  return Known.Firm[Header].contains(Self) &&
         !Known.Exported[Header].contains(Self) && !Headers[Header].OnCycle;
}

/// A template that was not read may write what it is given.
void Resolver::noteWriting(const Item &I, bool IsExplained) {
  static const NameHash Iterator = hashName("ostream_iterator");
  MayWrite = MayWrite || I.Name == Iterator ||
             (!IsExplained && I.In != Self && I.Qualifier != Std &&
              Known.Reach[I.In].overlaps(Known.Opaque));
}

/// A declaration that the file does not include may lead it to other classes,
/// and a macro to anything.
void Resolver::leanOnReferences(const Indexed &Distant, MentionId For) {
  if (!Headers.isIncluded(Distant.In) || !Result.IsTraced)
    return;
  SmallVector<NameHash, 16> Names;
  auto Follow = [&](const Indexed &E, const Declaration &Part) {
    for (const Reference &R : Headers[E.In].Names->referencesOf(Part))
      if (LeanedOn.insert(R.Name + Distant.is(Kind::Macro)).second &&
          !Known.Index.crowdOf(R.Name))
        Names.push_back(R.Name);
  };
  const Declaration &D = declarationOf(Distant);
  bool IsMacro = Distant.is(Kind::Macro);
  Follow(Distant, D);
  for (const Declaration &Member : membersOf(D))
    if (Member.What != Kind::Function ||
        MemberNames.lookup(Member.Name).Own != NoMention)
      Follow(Distant, Member);
  while (!Names.empty()) {
    NameHash Name = Names.pop_back_val();
    for (const Indexed &E : Known.Index.bucketOf(Name)) {
      if (E.Name != Name || E.In == Self)
        continue;
      if (E.is(Kind::Alias) || (IsMacro && E.is(Kind::Macro)))
        Follow(E, declarationOf(E));
      if (!E.is(Kind::Type) &&
          (!IsMacro || E.is(Kind::Presumed) || E.is(Kind::Attachment) ||
           E.is(Kind::Namespace)))
        continue;
      if (Reach.contains(E.In))
        need({E.In, For});
      else if (!comesAfter(E.In))
        Leans.add(E.In);
    }
  }
}

void Resolver::leanOnDeclarers(const Item &I) {
  bool IsOpened = llvm::any_of(Own->Nominated, [&](MentionId M) {
    return Own->Mentions[M].Name == I.Name;
  });
  auto Counts = [&](const Indexed &E) {
    if (E.Name != I.Name || E.In == Self || E.is(Kind::Attachment) ||
        E.Specialises || (E.is(Kind::Presumed) && E.Incidental) ||
        (E.is(Kind::Namespace) && !IsOpened))
      return false;
    if (!E.is(Kind::Macro) && !E.is(Kind::Forward) && !E.is(Kind::Presumed) &&
        comesAfter(E.In))
      return false;
    Fit How = fit(I, E);
    return How == Fit::Yes || (How == Fit::Perhaps && !I.IsOfClass);
  };
  for (const Indexed &E : Known.Index.bucketOf(I.Name)) {
    if (!Counts(E))
      continue;
    // It may mean any of a crowd, so none is named as missing.
    if (const NodeSet *Crowd = Known.Index.crowdOf(I.Name))
      return Leans.add(*Crowd);
    Leans.add(E.In);
    if (I.From == Source::Own)
      note(I, E, MatchKind::Distant);
    if (I.is(Mention::InCode | Mention::ByValue) || E.is(Kind::Macro))
      leanOnReferences(E, I.Root);
  }
}

void Resolver::settleUnmet(const Item &I) {
  MemberName Entry = MemberNames.lookup(I.Name);
  // A macro's body may name a local of the function in which it is used.
  unsigned Here = I.From == Source::Own    ? I.Traits & ~Mention::Local
                  : Entry.Own != NoMention ? Own->Mentions[Entry.Own].Traits
                                           : 0;
  bool IsOnlyTested = !I.is(Mention::Free | Mention::Tag);
  bool IsExplained =
      !IsOnlyTested && I.Qualifier != Std &&
      (Entry.Exists || Here & (Mention::Declared | Mention::Local) ||
       I.is(Mention::Declared));
  takeStandard(I, IsExplained);
  if (IsExplained)
    return;

  if (I.IsLive && I.Qualifier != Std &&
      (!IsOnlyTested || I.is(Mention::Certain)) &&
      (Seen || Headers.isIncluded(Self)))
    leanOnDeclarers(I);

  if (!I.is(Mention::Certain) ||
      !standardProviders(I.Qualifier, I.Name, Own->IsCxx).empty())
    return;
  if (IsOnlyTested) {
    bool IsUnknown = I.From == Source::Own && !I.is(Mention::Declared);
    Result.TestsUnknown |= I.From == Source::Own && I.is(Mention::Declared)
                               ? Own->spanOf(I.Root).Line > Own->PreambleEnd
                               : IsUnknown;
    return;
  }
  // What is in a class or a namespace is answered for by its qualifier.
  if (I.IsOfClass)
    return;
  // So is what a macro names, by the unread headers of the macro's own file.
  if (I.In != Self && (Known.Reach[I.In].overlaps(Known.Opaque) ||
                       Own->Mentions[I.Root].is(Mention::Declared)))
    return;
  if (Result.Unexplained.empty())
    Result.FirstUnexplained = I.Root;
  Result.Unexplained.push_back(I.Name);
  // In C++, `class Name *` declares the name.
  if (I.IsLive && I.From == Source::Own && !I.is(Mention::Local) &&
      (!Own->IsCxx || I.is(Mention::Free | Mention::ByValue))) {
    Result.Undeclared.push_back(I.Name);
    auto IsIt = [&](const Indexed &E) { return E.Name == I.Name; };
    if (StringRef Word = Own->spelling(I.Root);
        Word.upper() == Word && !Reach.overlaps(Known.Opaque) &&
        llvm::none_of(Known.Index.bucketOf(I.Name), IsIt))
      Result.Flag = I.Root;
  }
  bool MayBeOfLibrary =
      I.From == Source::Own && mayBeOfLibrary(Own->spelling(I.Root));
  Result.LacksLibrary |=
      !I.Qualifier &&
      (MayBeOfLibrary || (I.From != Source::Own && I.is(Mention::Called)));
  Result.LacksStandard |= I.Qualifier == Std || (OpensStd && MayBeOfLibrary);
}

/// The header leans on the class's definition if it seems to look inside.
void Resolver::settleIncomplete(const Item &I) {
  const Mention &Root = Own->Mentions[I.Root];
  bool IsSized =
      I.From != Source::Reached
          ? I.IsLive && I.is(Mention::Sized)
          : I.IsSized || (Root.is(Mention::Member) && Root.is(Mention::Sized));
  for (const DeclarationIndex::Entry &E : Known.Index.bucketOf(I.Name)) {
    if (E.Name != I.Name || !E.is(Kind::Type) || Reach.contains(E.In) ||
        (Headers[E.In].isOwn() && Headers.isOfLibrary(Self)))
      continue;
    if (comesAfter(E.In))
      continue;
    const Declaration &D = Headers[E.In].Names->Declarations[E.Index];
    auto IsAccessed = [&](const Declaration &Member) {
      MentionId M = MemberNames.lookup(Member.Name).Own;
      return M != NoMention && Own->Mentions[M].is(Mention::Member) &&
             Own->Mentions[M].is(Mention::Direct);
    };
    // What a call returns may be converted to a base, if that is known.
    bool IsResult = I.From == Source::Reached && Root.is(Mention::Direct) &&
                    Root.is(Mention::Called) && Root.is(Mention::InCode);
    if (IsSized || IsResult || Own->Deletes ||
        llvm::any_of(ArrayRef<Declaration>(&D + 1, D.Members), IsAccessed)) {
      Leans.add(E.In);
      leanOnReferences(E, I.Root);
    }
    if (IsSized)
      Holds.add(E.In);
  }
}

} // namespace inclint::uses
