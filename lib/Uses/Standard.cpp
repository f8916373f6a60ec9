// What a name asks of the system's headers, which are known only by the table.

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

} // namespace inclint::uses
