// What becomes of a name that no header in reach declares: it is a standard
// one, or the file leans on a header that its includers bring, or nothing
// explains it.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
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
    if (Headers.isIncluded(E.In) &&
        (I.is(Mention::InCode | Mention::ByValue) || E.is(Kind::Macro)))
      Borrowed.add(E.In);
  }
}

/// Whether \p I, which the table lacks, may be in a standard header on a system
/// that the table lacks too, as `gethrtime` is on Solaris.
bool Resolver::mayBeOfOtherSystem(const Item &I) const {
  // The unread headers that the file has whenever it has the name.
  bool HasSystem = false, HasLibrary = false;
  for (const Link &L : Headers[Self].Links) {
    const Node &To = Headers[L.To];
    if (I.From != Source::Own || !To.IsOpaque || To.Configures || !L.Line ||
        !L.Line->covers(Own->Mentions[I.Root].Line))
      continue;
    if (To.isIntrinsic() ||
        (To.isLibrary() && !startsWith(To.Spelling, "sys/")))
      HasLibrary |= L.Line->isConditional();
    else
      HasSystem = true;
  }
  // What all systems compile, or all that have some library, is no addition of
  // one.
  return HasSystem ||
         (I.is(Mention::Called) && !HasLibrary &&
          (!I.is(Mention::Always) || !Reach.overlaps(Known.Opaque)));
}

/// Some system may have an unknown `TCP_KEEPALIVE_THRESHOLD` where the table
/// has `TCP_NODELAY`.
void Resolver::keepFamily(const Item &I) {
  for (StandardId S : headersWithPrefixOf(Own->spelling(I.Root)))
    if (NodeId Header = Headers.nodeOfStandard(S); Reach.contains(Header))
      need({Header, I.Root});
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
  if (I.From == Source::Own && !I.Qualifier && !I.is(Mention::Declared))
    keepFamily(I);
  if (IsOnlyTested) {
    bool IsUnknown = I.From == Source::Own && !I.is(Mention::Declared);
    Result.TestsUnknown |= I.From == Source::Own && I.is(Mention::Declared)
                               ? Own->spanOf(I.Root).Line > Own->PreambleEnd
                               : IsUnknown;
    Result.TestsReserved |= IsUnknown && Own->spelling(I.Root)[0] == '_' &&
                            !isPredefinedMacro(I.Name) &&
                            !isSystemOption(I.Name);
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
    bool IsNowhere = llvm::none_of(Known.Index.bucketOf(I.Name), IsIt);
    if (StringRef Word = Own->spelling(I.Root);
        IsNowhere && Word.upper() == Word && !Reach.overlaps(Known.Opaque))
      Result.Flag = I.Root;
    // An includer may bring the library.
    CallsUnread |= IsNowhere && I.is(Mention::InCode) &&
                   Headers.isIncluded(Self) && !Headers.comesFirst(Self) &&
                   I.Qualifier != Std;
  }
  bool MayBeOfLibrary =
      I.From == Source::Own && mayBeOfLibrary(Own->spelling(I.Root));
  Result.LacksLibrary |= !I.Qualifier &&
                         (MayBeOfLibrary || I.From != Source::Own) &&
                         mayBeOfOtherSystem(I);
  Result.LacksStandard |= I.Qualifier == Std || (OpensStd && MayBeOfLibrary);
}

/// A header that is not self-contained is compiled with what its includers
/// bring. So it is resolved again as if it included the headers that it leans
/// on, and needs all that their declarations lead to.
void Resolver::followBorrowed(FileUse &Use) {
  NodeSet Included = Reach.freeze();
  FileUse Wider;
  do {
    Wider = resolveOnce();
  } while (!Reach.containsAll(Borrowed.freeze()) && Wider.IsTraced);
  auto Join = [&](NodeMarks &Marks, NodeSet FileUse::*Field) {
    Marks.add(Use.*Field);
    Marks.add(Wider.*Field);
    Use.*Field = Marks.freeze();
  };
  Needed.clear();
  for (const Need &N : Use.Needs)
    Needed.add(N.Header);
  // What it has by way of a borrowed header, its includers must keep.
  auto Lean = [&](NodeId N) {
    if (Reach.contains(N) && !Headers[N].Standard && !comesAfter(N))
      Leans.add(N);
  };
  for (const Need &N : Wider.Needs)
    if (!Included.contains(N.Header))
      Lean(N.Header);
    else if (Needed.add(N.Header))
      Use.Needs.push_back(N);
  for (Choice C : Wider.Choices) {
    ArrayRef<NodeId> Options = Wider.optionsOf(C);
    if (llvm::none_of(Options,
                      [&](NodeId N) { return Included.contains(N); })) {
      llvm::for_each(Options, Lean);
      continue;
    }
    C.First = Use.Options.size();
    Use.Choices.push_back(C);
    llvm::append_range(Use.Options, Options);
  }
  llvm::append_range(Use.EarlyNeeds, Wider.EarlyNeeds);
  Use.Counts |= Wider.Counts;
  Join(Leans, &FileUse::Prerequisites);
  Join(Holds, &FileUse::Holds);
  Join(Attached, &FileUse::Attached);
  Join(Rivals, &FileUse::Rivals);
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
      Borrowed.add(E.In);
    }
    if (IsSized)
      Holds.add(E.In);
  }
}

} // namespace inclint::uses
