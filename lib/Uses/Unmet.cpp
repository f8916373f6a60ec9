// What becomes of a name that no header in reach declares: it is a standard
// one, or the file leans on a header that its includers bring, or nothing
// explains it.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"

#include "Uses/FileUse.h"

namespace inclint::uses {

using MatchKind = Match::Kind;

void demand(Resolution &Ctx, const Item &I, bool IsExplained) {
  if (!Ctx.Headers.isIncluded(Ctx.Self))
    return;
  for (const DeclarationIndex::Entry &E : Ctx.Known.Index.bucketOf(I.Name))
    if (E.Name == I.Name &&
        (E.is(Kind::Type) || (!IsExplained && !E.is(Kind::Forward))))
      Ctx.Demands.add(E.In);
}

/// Whether a C library might have \p Name, which none would spell in CamelCase.
static bool mayBeOfLibrary(StringRef Name) {
  return Name[0] < 'A' || Name[0] > 'Z' || Name.upper() == Name;
}

/// A template that was not read may write what it is given.
void noteWriting(Resolution &Ctx, const Item &I, bool IsExplained) {
  static const NameHash Iterator = hashName("ostream_iterator");
  Ctx.MayWrite = Ctx.MayWrite || I.Name == Iterator ||
                 (!IsExplained && I.In != Ctx.Self && I.Qualifier != Ctx.Std &&
                  Ctx.Known.Reach[I.In].overlaps(Ctx.Known.Opaque));
}

static void leanOnDeclarers(Resolution &Ctx, const Item &I) {
  bool IsOpened = llvm::any_of(Ctx.Own->Nominated, [&](MentionId M) {
    return Ctx.Own->Mentions[M].Name == I.Name;
  });
  auto Counts = [&](const Indexed &E) {
    if (E.Name != I.Name || E.In == Ctx.Self || E.is(Kind::Attachment) ||
        E.Specialises || (E.is(Kind::Presumed) && E.Incidental) ||
        (E.is(Kind::Namespace) && !IsOpened))
      return false;
    if (!E.is(Kind::Macro) && !E.is(Kind::Forward) && !E.is(Kind::Presumed) &&
        Ctx.comesAfter(E.In))
      return false;
    Fit How = Ctx.fit(I, E);
    return How == Fit::Yes || (How == Fit::Perhaps && !I.IsOfClass);
  };
  for (const Indexed &E : Ctx.Known.Index.bucketOf(I.Name)) {
    if (!Counts(E))
      continue;
    // It may mean any of a crowd, so none is named as missing.
    if (const NodeSet *Crowd = Ctx.Known.Index.crowdOf(I.Name))
      return Ctx.Leans.add(*Crowd);
    Ctx.Leans.add(E.In);
    if (I.From == Source::Own)
      Ctx.note(I, E, MatchKind::Distant);
    if (Ctx.Headers.isIncluded(E.In) &&
        (I.is(Mention::InCode | Mention::ByValue) || E.is(Kind::Macro)))
      Ctx.Borrowed.add(E.In);
  }
}

/// Whether \p I, which the table lacks, may be in a standard header on a system
/// that the table lacks too, as `gethrtime` is on Solaris.
static bool mayBeOfOtherSystem(const Resolution &Ctx, const Item &I) {
  auto IsWindows = [&](NodeId N) {
    StringRef Name = Ctx.Headers[N].Spelling;
    return Name.equals_insensitive("windows.h") ||
           Name.equals_insensitive("winsock2.h");
  };
  // The table knows only how a macro of <windows.h> with a `_` starts.
  if (StringRef Word = Ctx.Own->spelling(I.Root);
      I.From == Source::Own && !Word.contains('_') && mayBeWindowsMacro(Word) &&
      Ctx.Reach.anyIn(Ctx.Known.Opaque, IsWindows))
    return false;
  // The unread headers that the file has whenever it has the name.
  bool HasSystem = false, HasLibrary = false;
  for (const Link &L : Ctx.Headers[Ctx.Self].Links) {
    const Node &To = Ctx.Headers[L.To];
    if (I.From != Source::Own || !To.IsOpaque || To.Configures || !L.Line ||
        !L.Line->covers(Ctx.Own->Mentions[I.Root].Line))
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
          (!I.is(Mention::Always) || !Ctx.Reach.overlaps(Ctx.Known.Opaque)));
}

/// Some system may have an unknown `TCP_KEEPALIVE_THRESHOLD` where the table
/// has `TCP_NODELAY`.
static void keepFamily(Resolution &Ctx, const Item &I) {
  for (StandardId S : headersWithPrefixOf(Ctx.Own->spelling(I.Root)))
    if (NodeId Header = Ctx.Headers.nodeOfStandard(S);
        Ctx.Reach.contains(Header))
      Ctx.need({Header, I.Root});
}

/// Whether the headers in reach declare \p Name, and never as a namespace.
static bool namesOnlyTypes(const Resolution &Ctx, NameHash Name) {
  bool IsType = false;
  for (const Indexed &E : Ctx.Known.Index.bucketOf(Name)) {
    if (E.Name != Name || !Ctx.Reach.contains(E.In))
      continue;
    if (E.is(Kind::Namespace) || E.is(Kind::Macro))
      return false;
    IsType |= E.is(Kind::Type) || E.is(Kind::Alias);
  }
  return IsType && !Ctx.Known.Scopes.isAlias(Name);
}

void settleUnmet(Resolution &Ctx, const Item &I) {
  MemberName Entry = Ctx.MemberNames.lookup(I.Name);
  unsigned Here = I.From == Source::Own    ? I.Traits
                  : Entry.Own != NoMention ? Ctx.Own->Mentions[Entry.Own].Traits
                                           : 0;
  // A macro's body may name a local of the function in which it is used, but
  // may as well call the standard function.
  if ((I.From == Source::Own && Ctx.Own->Mentions[I.Root].IsShown) ||
      ((I.From == Source::Own || I.is(Mention::Called)) &&
       !standardProviders(Ctx, I.Qualifier, I.Name, Ctx.OpensStd).empty()))
    Here &= ~Mention::Local;
  bool IsOnlyTested = !I.is(Mention::Free | Mention::Tag);
  bool IsExplained =
      !IsOnlyTested && I.Qualifier != Ctx.Std &&
      ((Entry.Exists && (Ctx.mayBeCxx() || !I.is(Mention::Called))) ||
       Here & (Mention::Declared | Mention::Local) || I.is(Mention::Declared));
  // No field is meant by `struct tm` or by a type, nor in C by any bare name.
  // Nor is one called outside its class.
  auto IsIt = [&](const auto &Call) { return Call.first == I.Root; };
  Item Standard = I;
  Standard.MayBeStandard =
      I.is(Mention::Certain) &&
      (I.is(Mention::Tag) || !I.is(Mention::InCode) ||
       (!(Here & Mention::Local) && !Ctx.mayBeCxx()) ||
       (IsExplained && I.From == Source::Own && I.is(Mention::Called) &&
        llvm::none_of(Ctx.Own->CalledInClass, IsIt)));
  takeStandard(Ctx, Standard, IsExplained);
  if (IsExplained)
    return;

  if (I.IsLive && I.Qualifier != Ctx.Std &&
      (!IsOnlyTested || I.is(Mention::Certain)) &&
      (Ctx.Seen || Ctx.Headers.isIncluded(Ctx.Self)))
    leanOnDeclarers(Ctx, I);

  if (!I.is(Mention::Certain) ||
      !standardProviders(Ctx, I.Qualifier, I.Name, Ctx.Own->IsCxx).empty())
    return;
  if (I.From == Source::Own && !I.Qualifier && !I.is(Mention::Declared))
    keepFamily(Ctx, I);
  if (IsOnlyTested) {
    bool IsUnknown = I.From == Source::Own && !I.is(Mention::Declared);
    Ctx.Result.TestsUnknown |=
        I.From == Source::Own && I.is(Mention::Declared)
            ? Ctx.Own->spanOf(I.Root).Line > Ctx.Own->PreambleEnd
            : IsUnknown;
    Ctx.Result.TestsReserved |=
        IsUnknown && Ctx.Own->spelling(I.Root)[0] == '_' &&
        !isPredefinedMacro(I.Name) && !isSystemOption(I.Name);
    return;
  }
  // What is in a class or a namespace is answered for by its qualifier.
  if (I.IsOfClass || (I.Qualifier && namesOnlyTypes(Ctx, I.Qualifier)))
    return;
  // So is what a macro names, by the unread headers of the macro's own file.
  if (I.In != Ctx.Self && (Ctx.Known.Reach[I.In].overlaps(Ctx.Known.Opaque) ||
                           Ctx.Own->Mentions[I.Root].is(Mention::Declared)))
    return;
  if (Ctx.Result.Unexplained.empty())
    Ctx.Result.FirstUnexplained = I.Root;
  Ctx.Result.Unexplained.push_back(I.Name);
  StringRef Word = Ctx.Own->spelling(I.Root);
  // In C++, `class Name *` declares the name.
  if (I.IsLive && I.From == Source::Own && !I.is(Mention::Local) &&
      (!Ctx.Own->IsCxx || I.is(Mention::Free | Mention::ByValue))) {
    Ctx.Result.Undeclared.push_back(I.Name);
    auto IsIt = [&](const Indexed &E) { return E.Name == I.Name; };
    bool IsNowhere = llvm::none_of(Ctx.Known.Index.bucketOf(I.Name), IsIt);
    if (IsNowhere && Word.upper() == Word &&
        !Ctx.Reach.overlaps(Ctx.Known.Opaque))
      Ctx.Result.Flag = I.Root;
    // An includer may bring the library.
    Ctx.CallsUnread |= IsNowhere && I.is(Mention::InCode) &&
                       Ctx.Headers.isIncluded(Ctx.Self) &&
                       !Ctx.Headers.comesFirst(Ctx.Self) &&
                       I.Qualifier != Ctx.Std;
  }
  bool MayBeOfLibrary = I.From == Source::Own && mayBeOfLibrary(Word);
  Ctx.Result.LacksLibrary |= !I.Qualifier &&
                             (MayBeOfLibrary || I.From != Source::Own) &&
                             mayBeOfOtherSystem(Ctx, I);
  // No name of `std` has letters of both cases.
  Ctx.Result.LacksStandard |=
      I.Qualifier == Ctx.Std ||
      (Ctx.OpensStd && I.From == Source::Own && !I.is(Mention::Local) &&
       (Word.lower() == Word || Word.upper() == Word));
}

/// The header leans on the class's definition if it seems to look inside.
void settleIncomplete(Resolution &Ctx, const Item &I) {
  const Mention &Root = Ctx.Own->Mentions[I.Root];
  bool IsSized =
      I.From != Source::Reached
          ? I.IsLive && I.is(Mention::Sized)
          : I.IsSized || (Root.is(Mention::Member) && Root.is(Mention::Sized));
  for (const DeclarationIndex::Entry &E : Ctx.Known.Index.bucketOf(I.Name)) {
    if (E.Name != I.Name || !E.is(Kind::Type) || Ctx.Reach.contains(E.In) ||
        (Ctx.Headers[E.In].isOwn() && Ctx.Headers.isOfLibrary(Ctx.Self)))
      continue;
    if (Ctx.comesAfter(E.In))
      continue;
    const Declaration &D = Ctx.Headers[E.In].Names->Declarations[E.Index];
    auto IsAccessed = [&](const Declaration &Member) {
      MentionId M = Ctx.MemberNames.lookup(Member.Name).Own;
      return M != NoMention && Ctx.Own->Mentions[M].is(Mention::Member) &&
             Ctx.Own->Mentions[M].is(Mention::Direct);
    };
    // What a call returns may be converted to a base, if that is known.
    bool IsResult = I.From == Source::Reached && Root.is(Mention::Direct) &&
                    Root.is(Mention::Called) && Root.is(Mention::InCode) &&
                    !(Root.is(Mention::Declared) && !Root.is(Mention::Member));
    if (IsSized || IsResult || Ctx.Own->Deletes ||
        llvm::any_of(ArrayRef<Declaration>(&D + 1, D.Members), IsAccessed)) {
      Ctx.Leans.add(E.In);
      Ctx.Borrowed.add(E.In);
    }
    if (Root.is(Mention::Direct) &&
        (Root.is(Mention::InCode | Mention::Sized) ||
         (Root.is(Mention::Tag) && Root.is(Mention::ByValue))))
      Ctx.Suspects.add(E.In);
    if (IsSized)
      Ctx.Holds.add(E.In);
  }
}

} // namespace inclint::uses
