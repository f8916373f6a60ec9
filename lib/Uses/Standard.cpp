// What a name asks of the system's headers, which are known only by the table.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"

#include "Uses/FileUse.h"

namespace inclint::uses {

using Role = StandardProvider::Role;
using Family = StandardHeader::Family;
using MatchKind = Match::Kind;

static bool isHome(const StandardProvider &P) { return P.Is == Role::Home; }

/// Whether \p P only adds to what another header declares.
static bool onlyAdds(const StandardProvider &P) {
  return P.Is == Role::Overload || P.Is == Role::Companion;
}

static bool isForward(const StandardProvider &P) {
  return P.Is == Role::Forward;
}

/// A name that only one of the less common libraries has, like `DOMAIN`, may
/// be anyone's on the others.
static bool isWellKnown(ArrayRef<StandardProvider> Providers) {
  LibrarySet Libraries = 0;
  for (const StandardProvider &P : Providers)
    Libraries |= P.Libraries;
  return (Libraries & Glibc) || (Libraries & (Libraries - 1));
}

/// Whether C and `std` have different things by one name, like `remove`.
static bool areRivals(ArrayRef<StandardProvider> OfC,
                      ArrayRef<StandardProvider> OfStd) {
  return isWellKnown(OfC) && llvm::any_of(OfStd, [](const auto &P) {
           return isHome(P) && !standardHeaders()[P.Header].Twin;
         });
}

ArrayRef<StandardProvider> standardProviders(const Resolution &Ctx,
                                             NameHash Qualifier, NameHash Name,
                                             bool InStd) {
  ArrayRef<StandardProvider> Found = findStandardName(Qualifier, Name);
  if (isWellKnown(Found))
    return Found;
  return !Qualifier && InStd ? findStandardName(Ctx.Std, Name)
                             : ArrayRef<StandardProvider>();
}

bool hasTwoMeanings(const Resolution &Ctx, const Mention &M) {
  return M.Qualifier == NoMention && Ctx.Own->IsCxx &&
         (Ctx.OpensStd || M.is(Mention::Called)) &&
         areRivals(findStandardName(0, M.Name),
                   findStandardName(Ctx.Std, M.Name));
}

ArrayRef<StandardProvider> standardProviders(const Resolution &Ctx,
                                             const FileNames &Names,
                                             const Mention &M) {
  return standardProviders(
      Ctx, M.Qualifier == NoMention ? 0 : Names.Mentions[M.Qualifier].Name,
      M.Name, Ctx.OpensStd);
}

/// Whether every library that compiles the file has \p Home, the home of \p I.
static bool mayAdd(const Resolution &Ctx, const Item &I,
                   const StandardHeader &Home) {
  if (Home.Twin)
    return true;
  // With <complex>, GCC's own `2.0i` becomes another type.
  if (I.is(Mention::Implied))
    return Home.Spelling != "coroutine" && Home.Spelling != "compare" &&
           Home.Spelling != "complex";
  if (!Ctx.Own->Mentions[I.Root].is(Mention::Always))
    return Home.IsEverywhere && Ctx.Own->IsCxx &&
           !Ctx.Headers.isIncluded(Ctx.Self);
  // A bare `print` may be anyone's, and a macro may have other definitions.
  return Home.Of != Family::Cxx || Home.IsEverywhere ||
         (I.From == Source::Own && I.Qualifier);
}

/// Whether the header that spells \p I has it from <iosfwd>, which in practice
/// declares `std::string` as well as the streams, or as a mere `struct tm`.
static bool isOnlyDeclared(const Resolution &Ctx, const Item &I,
                           ArrayRef<StandardProvider> Providers) {
  static const StandardId Forward = *findStandardHeader("iosfwd"),
                          String = *findStandardHeader("string");
  if (I.is(Mention::Tag))
    return llvm::none_of(Providers, [&](const StandardProvider &P) {
      return Ctx.Known.Reach[I.In].contains(
          Ctx.Headers.nodeOfStandard(P.Header));
    });
  return llvm::any_of(Providers,
                      [](const StandardProvider &P) {
                        return isForward(P) ||
                               (isHome(P) && P.Header == String);
                      }) &&
         llvm::any_of(Ctx.Headers[I.In].Links, [&](const Link &L) {
           return L.To == Ctx.Headers.nodeOfStandard(Forward);
         });
}

bool leavesToUser(const Resolution &Ctx, const Item &I, const Declaration &D) {
  ArrayRef<StandardProvider> Providers = findStandardName(Ctx.Std, I.Name);
  // An edit may leave a header with <iosfwd>, so its streams count for others.
  bool MayLose =
      llvm::any_of(Providers, isForward) &&
      (I.In != Ctx.Self || (Ctx.Own->Mentions[I.Root].is(Mention::InCode) &&
                            !D.is(Declaration::Writes | Declaration::Reads)));
  if (!MayLose && llvm::any_of(Providers, [&](const StandardProvider &P) {
        return P.IsSure && !isForward(P) && !onlyAdds(P) &&
               Ctx.Known.Firm[I.In].contains(
                   Ctx.Headers.nodeOfStandard(P.Header));
      }))
    return false;
  if (llvm::none_of(Providers, isForward))
    return I.Needs == Depth::Members ||
           ((I.is(Mention::ByValue) || I.IsParameter) &&
            isOnlyDeclared(Ctx, I, Providers));
  if (D.is(Declaration::Writes | Declaration::Reads))
    return Ctx.Own->Shifts || Ctx.MayWrite;
  return I.Needs == Depth::Members ||
         I.is(Mention::ByValue | Mention::InCode) || D.is(Declaration::Shifts);
}

/// A library that was not read may have only <iosfwd>, and write what the file
/// hands to its templates and macros.
void keepStreams(Resolution &Ctx) {
  static const StandardId Stream = *findStandardHeader("ostream");
  NodeId Header = Ctx.Headers.nodeOfStandard(Stream);
  if (Ctx.mayBeCxx() && !Ctx.Result.Unexplained.empty() &&
      Ctx.Reach.contains(Header) && Ctx.Reach.overlaps(Ctx.Known.Opaque))
    Ctx.addChoice(Ctx.itemOf(Ctx.Result.FirstUnexplained), Header);
}

/// Whether the file calls a function of the project's by the name of \p I.
static bool callsOwnFunction(const Resolution &Ctx, const Item &I) {
  auto IsIt = [&](const Declaration &D) {
    return D.Name == I.Name && D.What == Kind::Function &&
           !D.is(Declaration::Member);
  };
  if (!I.is(Mention::Called) || I.Qualifier)
    return false;
  if (I.is(Mention::Declared) && llvm::any_of(Ctx.Own->Declarations, IsIt))
    return true;
  return llvm::any_of(Ctx.Known.Index.bucketOf(I.Name), [&](const Indexed &E) {
    return E.Name == I.Name && Ctx.Reach.contains(E.In) &&
           Ctx.Headers[E.In].isOwn() && IsIt(Ctx.declarationOf(E));
  });
}

/// A call compiles with or without an overload, so each that is there must
/// stay, and none may be added.
static void takeOverloads(Resolution &Ctx, const Item &I,
                          ArrayRef<StandardProvider> Providers,
                          bool IsExplained) {
  if (I.From == Source::Reached || (IsExplained && !I.is(Mention::Called)))
    return;
  // Whoever names a type has its header, but a template may be handed types
  // from elsewhere.
  bool IsGeneric = Ctx.Own->IsGeneric && Ctx.Headers.isIncluded(Ctx.Self) &&
                   I.is(Mention::InCode);
  bool IsC =
      endsWith(Ctx.Headers[Ctx.Self].Source->Path, ".c") && !Ctx.mayBeCxx();
  // All of the C++ library has the likes of `std::swap` already.
  bool IsRival =
      IsExplained &&
      llvm::none_of(Providers,
                    [](const auto &P) {
                      return P.Is == Role::Also &&
                             standardHeaders()[P.Header].Of == Family::Cxx;
                    }) &&
      callsOwnFunction(Ctx, I);
  for (const StandardProvider &P : Providers) {
    NodeId Header = Ctx.Headers.nodeOfStandard(P.Header);
    const StandardHeader &S = standardHeaders()[P.Header];
    if (IsC && onlyAdds(P) && (S.AddsOverloads || S.Of == Family::Cxx))
      continue;
    bool IsGlobal = P.Is == Role::Overload && S.Of != Family::Cxx;
    if (!Ctx.Firm.contains(Header) && (IsGlobal || (IsRival && isHome(P))))
      Ctx.Rivals.add(Header);
    if (!Ctx.Reach.contains(Header)) {
      // It may be coming through a header that was not read.
      if (IsGlobal && (Ctx.Own->IsCxx || !S.AddsOverloads)) {
        Ctx.addChoice(I, Header);
        Ctx.Result.Choices.back().MayLeak = true;
      }
    } else if (P.Is == Role::Overload ||
               (P.Is == Role::Companion && IsGeneric &&
                Ctx.Firm.contains(Header))) {
      Ctx.note(I, Header, nullptr,
               I.From == Source::Own ? MatchKind::Names : MatchKind::Needs);
      if (Ctx.Needed.add(Header))
        Ctx.Result.Needs.push_back({Header, I.Root});
    }
  }
}

/// Notes how \p I bears on each of \p Providers.
static void noteProviders(Resolution &Ctx, const Item &I,
                          ArrayRef<StandardProvider> Providers) {
  SmallVector<NodeId, 8> Homes;
  for (const StandardProvider &P : Providers)
    if (NodeId Header = Ctx.Headers.nodeOfStandard(P.Header);
        (isHome(P) || P.Is == Role::Extension) &&
        !Ctx.Headers[Header].Standard->IsHidden)
      Homes.push_back(Header);
  // A macro may leave it to its user to include the header.
  bool IsLeft =
      I.From == Source::Expanded && llvm::none_of(Homes, [&](NodeId N) {
        return Ctx.Known.Reach[I.In].contains(N);
      });
  bool IsShared = Homes.size() > 1 && !Ctx.Seen;
  if (IsShared && (I.From == Source::Own || IsLeft))
    Ctx.SharedNames.push_back(Homes);
  for (const StandardProvider &P : Providers) {
    NodeId Header = Ctx.Headers.nodeOfStandard(P.Header);
    bool IsMeant =
        isForward(P) || (!IsShared && llvm::is_contained(Homes, Header));
    if (IsMeant && I.From == Source::Own)
      Ctx.note(I, Header, nullptr, MatchKind::Names);
    else if (IsMeant && IsLeft && !Ctx.Known.Reach[I.In].contains(Header))
      Ctx.note(I, Header, nullptr, MatchKind::Uses);
    else if (!onlyAdds(P) && Ctx.Reach.contains(Header))
      Ctx.note(I, Header, nullptr, MatchKind::Needs);
  }
}

/// The file leans on its includers for \p I, whose first home is \p Home.
static void leanOnStandard(Resolution &Ctx, const Item &I, NodeId Home,
                           ArrayRef<StandardProvider> Providers) {
  for (const StandardProvider &P : Providers) {
    NodeId Header = Ctx.Headers.nodeOfStandard(P.Header);
    if ((Home == NoNode ? isHome(P) || P.Is == Role::Extension
                        : Header == Home) &&
        (I.From == Source::Own || !Ctx.Known.Reach[I.In].contains(Header)) &&
        (isWellKnown(Providers) || !Ctx.Reach.overlaps(Ctx.Known.Opaque))) {
      Ctx.Leans.add(Header);
      if (auto &Assumed = Ctx.Result.Assumed;
          Assumed.empty() || Assumed.back().data() != Providers.data())
        Assumed.push_back(Providers);
      Ctx.Result.LacksAssert |=
          I.is(Mention::Certain) &&
          Ctx.Headers[Header].Standard->Spelling == "assert.h";
    }
  }
}

/// Unless \p IsSure, the name may mean something else than \p Providers have.
static void takeProviders(Resolution &Ctx, const Item &I,
                          ArrayRef<StandardProvider> Providers,
                          bool IsExplained, bool IsSure) {
  bool IsStream = llvm::any_of(Providers, isForward);
  // `out() << 1` needs more of the stream than the header of `out` did.
  bool IsOnlyDeclared =
      I.From == Source::Reached && isOnlyDeclared(Ctx, I, Providers);
  bool IsOwn = I.From != Source::Reached
                   ? !IsExplained
                   : (IsStream && Ctx.Own->Shifts) || IsOnlyDeclared;
  // A member or a function of the project's by the name need not be the one
  // that is called.
  bool IsCall =
      I.is(Mention::Free) && I.is(Mention::Called) && I.is(Mention::InCode);
  bool IsOfC = Providers.data() == findStandardName(0, I.Name).data();
  bool MayBeMeant = IsExplained && I.From != Source::Reached && !I.Qualifier &&
                    ((IsCall && IsOfC && I.is(Mention::Certain)) ||
                     (I.MayBeStandard && (IsOfC || IsCall)));
  bool IsDeep = I.isDeep();
  // C++ has keywords for these.
  if (Ctx.Own->IsCxx && !I.is(Mention::Certain | Mention::Implied) &&
      I.From == Source::Own && !I.is(Mention::InCode | Mention::ByValue))
    IsOwn = false;
  noteProviders(Ctx, I, Providers);
  SmallVector<NodeId, 16> Options;
  bool HasHome = false, IsReached = false, IsLeaked = false;
  for (const StandardProvider &P : Providers) {
    if (onlyAdds(P))
      continue;
    if (IsDeep &&
        (isForward(P) ||
         (IsOnlyDeclared && standardHeaders()[P.Header].Spelling == "iosfwd")))
      continue;
    NodeId Header = Ctx.Headers.nodeOfStandard(P.Header);
    const StandardHeader &S = standardHeaders()[P.Header];
    bool IsHome = isHome(P) && S.Of != Family::Posix;
    // The smallest home of `size_t` and `NULL` is not the first.
    if (IsHome && (!HasHome || S.Spelling.contains("stddef")))
      Options.insert(Options.begin(), Header);
    else if (P.IsSure && Ctx.Reach.contains(Header))
      Options.push_back(Header);
    HasHome |= IsHome;
    if (Ctx.Reach.contains(Header))
      (P.IsSure || P.Is == Role::Extension ? IsReached : IsLeaked) = true;
  }
  if (IsOnlyDeclared && HasHome && !Ctx.Reach.contains(Options[0]) &&
      Ctx.Own->Mentions[I.Root].is(Mention::InCode))
    Ctx.Suspects.add(Options[0]);
  bool IsKeyword = Ctx.Own->IsCxx &&
                   !I.is(Mention::Certain | Mention::Implied) && !I.Qualifier &&
                   HasHome && Ctx.Headers[Options[0]].Standard->Of == Family::C;
  if (IsKeyword || (!IsOwn && !MayBeMeant && !IsReached && !IsLeaked) ||
      llvm::all_of(Providers, onlyAdds))
    return;
  if (I.is(Mention::Early) && I.From != Source::Reached)
    for (const StandardProvider &P : Providers)
      if (NodeId N = Ctx.Headers.nodeOfStandard(P.Header);
          Ctx.Reach.contains(N))
        Ctx.Result.EarlyNeeds.push_back({N, I.Root});
  // A test of a macro that is not there is no error.
  bool IsRequired =
      I.is(Mention::Certain) && I.is(Mention::Free | Mention::Tag);
  if ((IsOwn || MayBeMeant) && I.IsLive &&
      !(Ctx.Own->IsCxx && Ctx.Headers.isOfLibrary(Ctx.Self)) && !IsReached &&
      (IsRequired || I.IsPasted || I.From == Source::Own) &&
      I.is(Mention::Free | Mention::Tag))
    leanOnStandard(Ctx, I, HasHome ? Options[0] : NoNode, Providers);
  // The header of a macro answers for what it includes itself.
  if (I.From == Source::Expanded && I.In != Ctx.Self &&
      llvm::any_of(Options,
                   [&](NodeId N) { return Ctx.Known.Reach[I.In].contains(N); }))
    IsOwn = MayBeMeant = false;
  // Those that stay matter most, since only the first few are kept.
  std::stable_partition(Options.begin() + HasHome, Options.end(),
                        [&](NodeId N) { return Ctx.Firm.contains(N); });
  Ctx.addChoice(I, Options);
  Choice &Made = Ctx.Result.Choices.back();
  Made.Providers = Providers;
  Made.MayLeak = IsOwn || MayBeMeant;
  Made.MayForward = IsStream && I.From == Source::Own && !I.isDeep() &&
                    !I.is(Mention::InCode) && I.Qualifier == Ctx.Std;
  Made.IsConditional = (!HasHome && I.From != Source::Reached) ||
                       !Ctx.Own->Mentions[I.Root].is(Mention::Always);
  // A new header would turn on a test that is off on some library.
  Made.MayAdd = HasHome && IsSure && !MayBeMeant && !I.is(Mention::Tested) &&
                mayAdd(Ctx, I, *Ctx.Headers[Options[0]].Standard);
}

void takeStandard(Resolution &Ctx, const Item &I, bool IsExplained) {
  auto Take = [&](ArrayRef<StandardProvider> Providers, bool IsSure) {
    if (Providers.empty())
      return;
    takeOverloads(Ctx, I, Providers, IsExplained);
    if (!IsExplained ||
        ((Ctx.ReachesStandard || I.is(Mention::Called) || I.MayBeStandard) &&
         isWellKnown(Providers)))
      takeProviders(Ctx, I, Providers, IsExplained, IsSure);
  };
  if (I.Qualifier) {
    Take(findStandardName(I.Qualifier, I.Name), true);
    for (NameHash Scope : Ctx.Known.Scopes.behind(I.Qualifier))
      Take(findStandardName(Scope, I.Name), true);
    return;
  }
  if (isCallOfMember(Ctx, I))
    return;
  ArrayRef<StandardProvider> OfC = findStandardName(0, I.Name), OfStd;
  if (I.is(Mention::Free | Mention::Tag))
    OfStd = findStandardName(Ctx.Std, I.Name);
  for (MentionId M : Ctx.Own->Nominated)
    if (OfStd.empty())
      OfStd = findStandardName(Ctx.Own->Mentions[M].Name, I.Name);
  // A call may find it by its arguments, and any header may have opened `std`.
  if (!OfStd.empty() && !Ctx.OpensStd &&
      !((Ctx.Own->IsCxx ||
         (Ctx.mayBeCxx() &&
          Ctx.MemberNames.lookup(Ctx.Std).Own != NoMention)) &&
        (I.is(Mention::Called) ||
         Ctx.Reach.overlaps(Ctx.Known.Scopes.Opening) ||
         (!IsExplained && I.is(Mention::Certain) && !isWellKnown(OfC)))))
    OfStd = {};
  bool IsSure = !areRivals(OfC, OfStd);
  if (isWellKnown(OfC) || OfStd.empty())
    Take(OfC, IsSure);
  if (IsSure && isWellKnown(OfC))
    takeOverloads(Ctx, I, OfStd, IsExplained);
  else
    Take(OfStd, IsSure);
}

} // namespace inclint::uses
