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

using Role = StandardProvider::Role;
using Family = StandardHeader::Family;
using Sight = Sighting::Kind;

ArrayRef<StandardProvider> Resolver::standardProviders(NameHash Qualifier,
                                                       NameHash Name,
                                                       bool InStd) const {
  ArrayRef<StandardProvider> Found = findStandardName(Qualifier, Name);
  return Found.empty() && !Qualifier && InStd ? findStandardName(Std, Name)
                                              : Found;
}

ArrayRef<StandardProvider> Resolver::standardProviders(const FileNames &Names,
                                                       const Mention &M) const {
  return standardProviders(
      M.Qualifier == NoMention ? 0 : Names.Mentions[M.Qualifier].Name, M.Name,
      OpensStd);
}

/// Whether every library that compiles the file has \p Home, the home of \p I.
bool Resolver::mayAdd(const Item &I, const StandardHeader &Home) const {
  if (Home.Twin)
    return true;
  if (I.is(Mention::Implied))
    return Home.Spelling != "coroutine" && Home.Spelling != "compare";
  if (!Own->Mentions[I.Root].is(Mention::Always))
    return Home.IsEverywhere && Own->IsCxx && !Headers.isIncluded(Self);
  // A bare `print` may be anyone's, and a macro may have other definitions.
  return Home.Of != Family::Cxx || Home.IsEverywhere ||
         (I.From == Source::Own && I.Qualifier);
}

void Resolver::takeStandard(const Item &I, bool IsExplained) {
  if (IsExplained && !ReachesStandard)
    return;
  // A header may have opened `std`, and a call may find it by its arguments.
  bool InStd =
      I.is(Mention::Free | Mention::Tag) &&
      (OpensStd || (!IsExplained && Own->IsCxx && I.is(Mention::Certain)));
  ArrayRef<StandardProvider> Providers =
      standardProviders(I.Qualifier, I.Name, InStd);
  if (Providers.empty())
    return;
  bool IsStream = llvm::any_of(
      Providers, [](const auto &P) { return P.Is == Role::Forward; });
  // `out() << 1` needs more of the stream than the header of `out` did.
  bool IsOwn =
      I.From != Source::Reached ? !IsExplained : IsStream && Own->Shifts;
  bool IsDeep = I.isDeep() && (I.From != Source::Own || Own->Shifts ||
                               I.is(Mention::ByValue) || !IsStream);
  // C++ has keywords for these.
  if (Own->IsCxx && !I.is(Mention::Certain | Mention::Implied) &&
      I.From == Source::Own && !I.is(Mention::InCode | Mention::ByValue))
    IsOwn = false;
  SmallVector<NodeId, 16> Options;
  bool HasHome = false;
  for (const StandardProvider &P : Providers) {
    NodeId Header = Headers.nodeOfStandard(P.Header);
    const StandardHeader &S = standardHeaders()[P.Header];
    // `size_t` is no reason to include a header that happens to pass on one
    // of its many homes.
    auto IsCommon = [&] {
      return Providers.size() > 16 && !Seen &&
             llvm::none_of(Headers[Self].Links, [&](const Link &L) {
               return Headers[L.To].Standard &&
                      Known.Exported[L.To].contains(Header);
             });
    };
    if (I.From == Source::Own && P.Is != Role::Also && !IsCommon())
      note(I, Header, nullptr, Sight::Names);
    else if (I.From == Source::Expanded && P.Is != Role::Also &&
             !Known.Reach[I.In].contains(Header))
      note(I, Header, nullptr, Sight::Uses);
    else if (Reach.contains(Header))
      note(I, Header, nullptr, Sight::Needs);
    if (P.Is == Role::Forward && IsDeep)
      continue;
    if (P.Is == Role::Overload && IsOwn && Reach.contains(Header) &&
        Needed.add(Header))
      Result.Needs.push_back({Header, I.Root});
    bool IsHome =
        (P.Is == Role::Home || P.Is == Role::Overload) && S.Of != Family::Posix;
    // The smallest home of `size_t` and `NULL` is not the first.
    bool IsBest = IsHome && (!HasHome || S.Spelling.contains("stddef"));
    if (IsBest)
      Options.insert(Options.begin(), Header);
    else if (Reach.contains(Header))
      Options.push_back(Header);
    HasHome |= IsHome;
  }
  bool IsReached =
      llvm::any_of(Options, [&](NodeId N) { return Reach.contains(N); });
  // A test of a macro that is not there is no error.
  bool IsRequired = I.is(Mention::Certain | Mention::Implied) &&
                    I.is(Mention::Free | Mention::Tag);
  bool IsKeyword = Own->IsCxx && !I.is(Mention::Certain | Mention::Implied) &&
                   !I.Qualifier && HasHome &&
                   standardHeaders()[Providers[0].Header].Of == Family::C;
  if (IsKeyword || (!IsOwn && !IsReached))
    return;
  if (I.is(Mention::Early) && I.From != Source::Reached)
    for (NodeId N : Options)
      Result.EarlyNeeds.push_back({N, I.Root});
  if (IsOwn && I.IsLive && !(Own->IsCxx && Headers.isOfLibrary(Self)) &&
      !IsReached && (IsRequired || I.From == Source::Own) &&
      !I.is(Mention::Implied))
    for (const StandardProvider &P : Providers)
      if (P.Is != Role::Also && P.Is != Role::Forward &&
          (!HasHome || Headers.nodeOfStandard(P.Header) == Options[0]) &&
          (I.From == Source::Own ||
           !Known.Reach[I.In].contains(Headers.nodeOfStandard(P.Header)))) {
        Leans.add(Headers.nodeOfStandard(P.Header));
        Result.LacksAssert |=
            I.is(Mention::Certain) &&
            standardHeaders()[P.Header].Spelling == "assert.h";
      }
  // The header of a macro answers for what it includes itself.
  if (I.From == Source::Expanded && I.In != Self &&
      llvm::any_of(Options,
                   [&](NodeId N) { return Known.Reach[I.In].contains(N); }))
    IsOwn = false;
  // Those that stay matter most, since only the first few are kept.
  std::stable_partition(Options.begin() + HasHome, Options.end(),
                        [&](NodeId N) { return Firm.contains(N); });
  addChoice(I, Options);
  Choice &Made = Result.Choices.back();
  Made.MayLeak = IsOwn;
  Made.IsConditional = !HasHome || !Own->Mentions[I.Root].is(Mention::Always);
  Made.MayAdd = HasHome && mayAdd(I, *Headers[Options[0]].Standard);
}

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

/// A header compiles without its options, and is another header then.
void Resolver::findStagers(const Item &I) {
  if (!I.is(Mention::Certain) || !Headers.isIncluded(Self))
    return;
  const NodeSet *Crowd = Known.Index.crowdOf(I.Name);
  auto IsTest = [&](const Mention &M) {
    return M.Name == I.Name && M.is(Mention::Tested);
  };
  // One that tests the macro too has a default of its own, which is meant for
  // this header only if it includes it.
  for (const Indexed &E : Known.Index.bucketOf(I.Name)) {
    if (E.Name != I.Name || !E.is(Kind::Macro) || Reach.contains(E.In))
      continue;
    if (Crowd)
      return Stages.add(*Crowd);
    if (Known.Reach[E.In].contains(Self) ||
        llvm::none_of(Headers[E.In].Names->Mentions, IsTest))
      Stages.add(E.In);
  }
}

/// A template that was not read may write what it is given, and a header that
/// writes a type may leave the operator to its includers.
void Resolver::noteWriting(const Item &I, bool IsExplained) {
  static const NameHash Iterator = hashName("ostream_iterator");
  MayWrite = MayWrite || I.Name == Iterator ||
             (!IsExplained && I.In != Self && I.Qualifier != Std &&
              Known.Reach[I.In].overlaps(Known.Opaque));
  if (!IsExplained || !Own->Shifts || !Headers.isIncluded(Self))
    return;
  for (const Indexed &E : Known.Index.bucketOf(I.Name))
    if (E.Name == I.Name && E.is(Kind::Attachment) && !E.Incidental &&
        !Reach.contains(E.In) && declarationOf(E).is(Declaration::Writes) &&
        !comesAfter(E.In))
      Leans.add(E.In);
}

void Resolver::leanOnDeclarers(const Item &I) {
  bool IsOpened = llvm::any_of(Own->Nominated, [&](MentionId M) {
    return Own->Mentions[M].Name == I.Name;
  });
  auto Counts = [&](const Indexed &E) {
    if (E.Name != I.Name || E.In == Self || E.is(Kind::Attachment) ||
        E.Specialises || (E.is(Kind::Rumour) && E.Incidental) ||
        (E.is(Kind::Namespace) && !IsOpened))
      return false;
    if (!E.is(Kind::Macro) && !E.is(Kind::Forward) && !E.is(Kind::Rumour) &&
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
      note(I, E, Sight::Distant);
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
    Result.TestsReserved |= IsUnknown && Own->spelling(I.Root)[0] == '_';
    Result.TestsUnknownEarly |= IsUnknown && I.is(Mention::Early);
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
      (!Own->IsCxx || I.is(Mention::Free | Mention::ByValue)))
    Result.Strange.push_back(I.Name);
  bool MayBeOfLibrary =
      I.From == Source::Own && mayBeOfLibrary(Own->spelling(I.Root));
  Result.LacksLibrary |=
      !I.Qualifier &&
      (MayBeOfLibrary || (I.From != Source::Own && I.is(Mention::Called)));
  Result.LacksStandard |= I.Qualifier == Std || (OpensStd && MayBeOfLibrary);
}

/// The header leans on the class's definition if it seems to look inside.
void Resolver::settleIncomplete(const Item &I) {
  bool IsSized = I.From != Source::Reached && I.IsLive && I.is(Mention::Sized);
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
    if (IsSized || Own->Deletes ||
        llvm::any_of(ArrayRef<Declaration>(&D + 1, D.Members), IsAccessed))
      Leans.add(E.In);
    if (IsSized)
      Holds.add(E.In);
  }
}

} // namespace inclint::uses
