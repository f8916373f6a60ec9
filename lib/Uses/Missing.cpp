// A header is missing if the file spells a name that it alone declares, and no
// include of the file's stands for it. Any doubt about the name means silence.

#include "Uses/Missing.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Convention.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Placement.h"
#include "Uses/Proof.h"
#include "Uses/Resolution.h"
#include "Uses/Resolver.h"
#include "Uses/Uses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace inclint::uses {
namespace {

using Role = StandardProvider::Role;
using Family = StandardHeader::Family;

class MissingFinder {
public:
  MissingFinder(const UseFacts &All, Resolver &Names, Proof &Prover,
                NodeId File)
      : All(All), Headers(All.Headers), Names(Names), Prover(Prover),
        File(File), Self(Headers[File]), Own(*Self.Names),
        Given(Headers.size()), Others(Headers.size()) {}

  std::vector<MissingInclude> run();

private:
  struct Provider {
    NodeId Header = NoNode;
    Match Declared = {};
  };
  bool isVisible(const Mention &M, const Match &S) const;
  Provider findDeclared(const Mention &M, ArrayRef<Match> Seen);
  Provider findStandard(const Mention &M, ArrayRef<Match> Seen) const;
  NodeId applyConvention(MentionId M, NodeId Header) const;
  std::vector<MissingInclude> findBypassed(ArrayRef<Match> Seen) const;
  bool isLeanedOn(NodeId Header) const;
  std::optional<unsigned> findArrival(NodeId Header) const;
  std::optional<unsigned> firstPlainLink() const;
  bool isSafeAt(const Position &P, NodeId Header, unsigned At, bool Arrives);
  using Lacking = llvm::MapVector<NodeId, MissingInclude>;
  Lacking findLacking(ArrayRef<Match> Rest);
  bool describe(NodeId Header, MissingInclude &Missing);
  void insert(NodeId Header, std::optional<unsigned> Arrival,
              MissingInclude &Missing);

  const UseFacts &All;
  const HeaderGraph &Headers;
  Resolver &Names;
  Proof &Prover;
  NodeId File;
  const Node &Self;
  const FileNames &Own;
  /// What the file's includes stand for, and all that it reaches but itself.
  NodeMarks Given, Others;
  llvm::DenseSet<NameHash> OpenScopes;
  /// Any name may come from a module that it or a header imports.
  bool SeesModules = false;
};

bool MissingFinder::isVisible(const Mention &M, const Match &S) const {
  if (S.Of->What == Kind::Macro)
    return !S.Of->is(Declaration::TakesArguments) || M.is(Mention::Called);
  NameHash Scope = Headers[S.Header].Names->nameOfScope(S.Of->Scope);
  if (M.Qualifier != NoMention)
    return Scope == Own.Mentions[M.Qualifier].Name;
  // In C, a tag is no name without its keyword.
  bool IsTag = S.Of->is(Declaration::Struct);
  return (Own.IsCxx || !IsTag || M.is(Mention::Tag)) &&
         (M.is(Mention::Free) || S.Of->What == Kind::Type) &&
         (!Scope || OpenScopes.contains(Scope >> 1));
}

/// Whether the includers agree that \p Header is the one that the file means.
/// A unit that does without it has the name from itself, a flag or a header
/// that was not read, and the include would bind the name anew.
bool MissingFinder::isLeanedOn(NodeId Header) const {
  if (!Headers[Header].isOwn() || Self.IsExported || Self.OnCycle ||
      Self.Source->Kind == FileKind::Source ||
      All.Reach[Header].contains(File) || SeesModules)
    return false;
  constexpr size_t Most = 256;
  llvm::SetVector<NodeId> Lacking;
  Lacking.insert(File);
  for (size_t I = 0; I < Lacking.size(); ++I) {
    NodeId N = Lacking[I];
    if (I == Most || !Headers[N].IsLoaded ||
        (Headers[N].Source && Headers[N].Source->Kind == FileKind::Source))
      return false;
    for (const Digraph::Edge &E : Headers.includers().edgesFrom(N)) {
      ArrayRef<Link> Links = Headers[E.To].Links;
      const Link *Down =
          llvm::find_if(Links, [&](const Link &L) { return L.To == N; });
      if (llvm::none_of(Links, [&](const Link &L) {
            return &L <= Down && L.covers(*Down) &&
                   All.Firm[L.To].contains(Header);
          }))
        Lacking.insert(E.To);
    }
  }
  return true;
}

MissingFinder::Provider MissingFinder::findDeclared(const Mention &M,
                                                    ArrayRef<Match> Seen) {
  const Match *Only = nullptr;
  for (const Match &S : Seen) {
    if (!S.Of) {
      // The name may as well be the standard one.
      if (Names.last().Reach.contains(S.Header))
        return {};
      continue;
    }
    if (S.Of->What == Kind::Attachment || S.Of->is(Declaration::Specialises))
      continue;
    if (Given.contains(S.Header) || S.Of->What == Kind::Namespace ||
        (S.Of->What == Kind::Forward && !M.is(Mention::ByValue)))
      return {};
    if (S.Of->What == Kind::Forward || S.Of->What == Kind::Presumed ||
        !isVisible(M, S))
      continue;
    if ((Only && Only->Header != S.Header) || S.Of->is(Declaration::Incidental))
      return {};
    if (!Only)
      Only = &S;
  }
  // `struct name *` needs no declaration.
  if (!Only || !M.is(Mention::Free | Mention::ByValue | Mention::Tested) ||
      Headers[Only->Header].Configures)
    return {};
  if (Only->What == Match::Kind::Distant) {
    bool IsSure = M.is(Mention::Always) && M.is(Mention::Free | Mention::Tag) &&
                  Headers.isIncludable(Only->Header) &&
                  standardProviders(Names.last(), Own, M).empty() &&
                  isLeanedOn(Only->Header);
    return IsSure ? Provider{Only->Header, *Only} : Provider();
  }
  NodeId Face =
      All.faceOf(File, Only->Header, Only->For, Others,
                 [&](NodeId N) { return findArrival(N).has_value(); });
  if (Face == NoNode || Given.contains(Face) || Headers[Face].Configures ||
      All.Reach[Face].contains(File))
    return {};
  return {Face, *Only};
}

MissingFinder::Provider
MissingFinder::findStandard(const Mention &M, ArrayRef<Match> Seen) const {
  if (SeesModules || !M.is(Mention::Free | Mention::Tag) ||
      hasTwoMeanings(Names.last(), M) || llvm::any_of(Seen, [](const Match &S) {
        return S.Of && S.Of->What != Kind::Attachment &&
               !S.Of->is(Declaration::Specialises);
      }))
    return {};
  NodeId Home = NoNode;
  bool IsBrought = false;
  for (const StandardProvider &P : standardProviders(Names.last(), Own, M)) {
    NodeId Header = Headers.nodeOfStandard(P.Header);
    if (P.Is == Role::Companion)
      continue;
    if (P.Is == Role::Also) {
      // What stands in for it on one system says nothing of the others.
      const StandardHeader &S = *Headers[Header].Standard;
      IsBrought |= Given.contains(Header) && P.IsSure &&
                   (S.Libraries & UnixLibraries) == UnixLibraries;
      continue;
    }
    bool IsHome = P.Is == Role::Home;
    if (Given.contains(Header) || (IsHome && Home != NoNode) ||
        (P.Is == Role::Forward && !M.is(Mention::ByValue)))
      return {};
    if (IsHome)
      Home = Header;
  }
  // A container's header is a proper way to `std::begin`, not to `std::move`.
  if (Home == NoNode || Headers[Home].Standard->Of == Family::Posix ||
      (IsBrought && Headers[Home].Standard->Spelling != "utility" &&
       Headers[Home].Standard->Spelling != "algorithm"))
    return {};
  if (!findArrival(Home)) {
    // A C file that reaches no standard header may have none to include.
    NodeId Plain = All.inStyleOf(File, Home);
    bool IsHosted = Own.IsCxx || Headers.includers().edgesFrom(Plain).size() >
                                     (Plain == Home);
    // A bare `print` may be anyone's, and the library may have no <print>.
    const StandardHeader &S = *Headers[Home].Standard;
    bool IsGuess = M.Qualifier == NoMention && S.Of == Family::Cxx && !S.Twin &&
                   !S.IsEverywhere;
    if (!M.is(Mention::Always) || !IsHosted || IsGuess)
      return {};
  }
  return {All.inStyleOf(File, Home)};
}

/// \p Header, which has the mention \p M, unless the project wants another
/// header for that or none.
NodeId MissingFinder::applyConvention(MentionId M, NodeId Header) const {
  const Convention &Rules = *All.Rules;
  if (Rules.followsPrelude(File, Header) ||
      Rules.findMapped(File, M, Given, [](NodeId) { return true; }) != NoNode)
    return NoNode;
  if (Rules.isMapped(File, M))
    Header = Rules.findMapped(File, M, Others, [&](NodeId N) {
      return findArrival(N) && !All.Reach[N].contains(File);
    });
  return Header != NoNode && Rules.mayAskFor(File, Header, M) ? Header : NoNode;
}

/// The public headers whose private parts the file includes in their place.
std::vector<MissingInclude>
MissingFinder::findBypassed(ArrayRef<Match> Seen) const {
  const Convention &Rules = *All.Rules;
  std::vector<MissingInclude> Found;
  for (const Link &L : Self.Links) {
    ArrayRef<NodeId> Publics = Rules.publicHeadersOf(L.To);
    if (Publics.empty() || !Rules.isPrivate(L.To) || Rules.isPrivate(File) ||
        !L.Line || L.Line->Keep || L.Line->Export || L.Line->Associated ||
        Headers.isOwnHeader(File, L.To) || Rules.isFriend(File, L.To) ||
        llvm::any_of(Publics, [&](NodeId N) { return Given.contains(N); }))
      continue;
    NodeId Public = Publics[0];
    const Match *Use = llvm::find_if(Seen, [&](const Match &S) {
      return S.What == Match::Kind::Names &&
             All.Exported[L.To].contains(S.Header) &&
             Own.Mentions[S.For].is(Mention::Certain);
    });
    if (Use == Seen.end() || !Rules.mayAskFor(File, Public, Use->For) ||
        llvm::any_of(Found, [&](const auto &M) { return M.Node == Public; }))
      continue;
    MissingInclude Missing{Headers.fileOf(File)};
    Missing.Node = Public;
    Missing.Wanted = {Missing.In, fileReadAs(Headers, Public),
                      spellInclude(All, File, Public),
                      All.nameOf(File, Use->For, Use->Header, Use->Of)};
    Missing.Reason = "that header brings more than the private one that the "
                     "file includes in its place";
    if (!Missing.Wanted.Spelling.empty())
      Found.push_back(std::move(Missing));
  }
  return Found;
}

/// The first link that is sure to bring \p Header.
std::optional<unsigned> MissingFinder::findArrival(NodeId Header) const {
  std::optional<unsigned> Found;
  for (unsigned I = 0; I < Self.Links.size(); ++I) {
    const Link &L = Self.Links[I];
    if (!L.IsSure || !L.Line || !All.Firm[L.To].contains(Header))
      continue;
    if (L.Line->InBraces)
      return std::nullopt;
    if (L.isFirm())
      return I;
    if (!Found)
      Found = I;
  }
  return Found;
}

/// The last unconditional include of the first run of them.
std::optional<unsigned> MissingFinder::firstPlainLink() const {
  std::optional<unsigned> Found;
  for (unsigned I = 0; I < Self.Links.size(); ++I) {
    const IncludeLine *Line = Self.Links[I].Line;
    if (Line && Line->CodeBefore)
      break;
    if (Line && !Line->isConditional())
      Found = I;
  }
  return Found;
}

/// Whether \p Header can be included at \p P. It comes with the link \p At if
/// it \p Arrives, and else \p At is the last link that \p P may be above.
bool MissingFinder::isSafeAt(const Position &P, NodeId Header, unsigned At,
                             bool Arrives) {
  bool IsEarlier = P.Above <= At;
  if (IsEarlier && leansOnLinks(All, File, Header, P.Above, At))
    return false;
  // A header of the project's that does not arrive has come before the file in
  // every unit.
  if (!Arrives)
    return !P.IsPastMacro && (!Headers[Header].Standard ||
                              Prover.mayAdd(File, Header, P.Above, IsEarlier));
  // After a line that brings it, a header does nothing. An edit that makes it
  // come later is proved to, and this line only shortens the way.
  if (!IsEarlier && (All.Firm[Self.Links[At].To].contains(Header) ||
                     (P.IsNext && !All.mayGo(File, At))))
    return true;
  return !P.IsPastMacro && Prover.mayPlace(File, Header, At, P.Above);
}

/// Gives \p Missing its edit, or the reason that it has none.
void MissingFinder::insert(NodeId Header, std::optional<unsigned> Arrival,
                           MissingInclude &Missing) {
  if (!(Missing.Reason = All.habits().whyNot(Missing.Wanted.Spelling)).empty())
    return;
  std::optional<unsigned> At = Arrival ? Arrival : firstPlainLink();
  if (!At && !Self.Links.empty()) {
    Missing.Reason = "the file's includes are all in branches or after code, "
                     "and may have to come first";
    return;
  }
  // It may lean only on what is sure to stay before it.
  NodeMarks Before(Headers.size());
  for (unsigned I = 0; At && I <= *At; ++I)
    if (Self.Links[I].covers(Self.Links[*At]) && !All.mayGo(File, I))
      Before.add(All.Lasting[Self.Links[I].To]);
  auto Lacks = [&](NodeId N) {
    // Where it arrives now, it does without all that has not come by then.
    auto Brings = [&](const Link &L) { return All.Firm[L.To].contains(N); };
    return !Before.contains(N) && N != Headers.unknown() &&
           (!Arrival || (!All.Firm[Header].contains(N) &&
                         std::any_of(Self.Links.begin(),
                                     Self.Links.begin() + *At + 1, Brings)));
  };
  // Where it is sure to have been read already, the line changes nothing.
  if (!Before.contains(Header) &&
      All.prerequisites(File, Header).anyOf(Lacks)) {
    Missing.Reason = "that header is not self-contained";
    return;
  }
  uint32_t FirstUse = Missing.Wanted.Because.Use.Line;
  Missing.Insertion = placeInclude(
      All, File, At, Header, Missing.Wanted.Spelling, [&](const Position &P) {
        return !P.IsExported && (P.Line <= FirstUse || (Arrival && P.IsNext)) &&
               (!At || isSafeAt(P, Header, *At, Arrival.has_value()));
      });
  if (!Missing.Insertion)
    Missing.Reason =
        "no place for the line is sure to keep the program the same";
}

/// For each header that the file lacks, the first name that asks for it.
MissingFinder::Lacking MissingFinder::findLacking(ArrayRef<Match> Rest) {
  Lacking ByHeader;
  for (MentionId Id = 0; Id < Own.Mentions.size(); ++Id) {
    const Mention &M = Own.Mentions[Id];
    ArrayRef<Match> Here =
        Rest.take_while([&](const Match &S) { return S.For == Id; });
    Rest = Rest.drop_front(Here.size());
    bool IsPlain = M.Qualifier == NoMention;
    if (!M.is(Mention::Certain) || !M.is(Mention::Direct) ||
        (IsPlain && !M.is(Mention::Tag) &&
         (M.is(Mention::Local) || Names.last().isMember(M.Name) ||
          (Own.IsCxx && !All.Uses[File]->IsTraced))) ||
        (M.is(Mention::Declared) &&
         (IsPlain || Own.spelling(M.Qualifier) != "std")))
      continue;
    Provider Found = findStandard(M, Here);
    if (Found.Header == NoNode)
      Found = findDeclared(M, Here);
    if (Found.Header == NoNode || All.rearmsAssert(File, Found.Header) ||
        (IsPlain && Headers[Found.Header].Standard &&
         !findArrival(Found.Header) && All.Supplied.contains(M.Name >> 1)))
      continue;
    if (Found.Header = applyConvention(Id, Found.Header);
        Found.Header == NoNode)
      continue;
    UsedName Name =
        All.nameOf(File, Id, Found.Declared.Header, Found.Declared.Of);
    auto [Entry, IsNew] = ByHeader.insert({Found.Header, {}});
    Entry->second.OtherNames += !IsNew;
    if (IsNew || Name.Use < Entry->second.Wanted.Because.Use)
      Entry->second.Wanted.Because = std::move(Name);
  }
  return ByHeader;
}

/// Says how the file can get \p Header. False if that cannot be told.
bool MissingFinder::describe(NodeId Header, MissingInclude &Missing) {
  const StandardHeader *S = Headers[Header].Standard;
  std::optional<unsigned> Arrival = findArrival(Header);
  if (!Arrival && S && S->Twin)
    Arrival = findArrival(Headers.nodeOfStandard(*S->Twin));
  uint32_t FirstUse = Missing.Wanted.Because.Use.Line;
  // What comes only in another branch does not come here.
  if (Arrival && !Self.Links[*Arrival].Line->covers(FirstUse)) {
    if (!S)
      return false;
    Arrival.reset();
  }
  Missing.In = Missing.Wanted.To = Headers.fileOf(File);
  Missing.Node = Header;
  Missing.Wanted.Header = fileReadAs(Headers, Header);
  Missing.Wanted.Spelling = spellInclude(All, File, Header);
  if (Missing.Wanted.Spelling.empty())
    return false;
  Missing.Arrives = S || Arrival;
  if (Arrival && Self.Links[*Arrival].Edge)
    Missing.Through = Headers.Graph.idOf(*Self.Links[*Arrival].Edge);
  if (!All.mayRebind(File, Header) || findArrival(Header))
    insert(Header, Arrival, Missing);
  else
    Missing.Reason = "that header might change what a call means";
  return true;
}

std::vector<MissingInclude> MissingFinder::run() {
  if (Self.Source->Kind != FileKind::Source && !Headers.isIncludable(File))
    return {};
  std::vector<Match> Seen;
  Names.resolve(File, &Seen);
  SeesModules = Names.last().Reach.countShared(All.Modular);
  llvm::erase_if(Seen, [&](const Match &S) {
    return S.Of ? S.Of->Name != Own.Mentions[S.For].Name ||
                      (S.Of->is(Declaration::Member) &&
                       S.What == Match::Kind::Uses)
                : S.What != Match::Kind::Names;
  });
  llvm::stable_sort(
      Seen, [](const Match &A, const Match &B) { return A.For < B.For; });
  for (const Link &L : Self.Links) {
    Given.add(L.Line ? All.Exported[L.To] : All.Reach[L.To]);
    Others.add(All.Reach[L.To]);
  }
  All.Rules->addProvided(File, Given);
  for (const Namespace &N : Own.Namespaces)
    if (N.Name != NoMention)
      OpenScopes.insert(Own.Mentions[N.Name].Name >> 1);
  for (MentionId M : Own.Nominated)
    OpenScopes.insert(Own.Mentions[M].Name >> 1);

  Lacking ByHeader = findLacking(Seen);
  std::vector<MissingInclude> Result = findBypassed(Seen);
  llvm::erase_if(Result, [&](const auto &M) { return ByHeader.count(M.Node); });
  for (auto &[Header, Missing] : ByHeader) {
    const StandardHeader *S = Headers[Header].Standard;
    // `<cstdio>` gives `printf` too.
    if (S && S->Of == Family::C && S->Twin &&
        ByHeader.count(Headers.nodeOfStandard(*S->Twin)))
      continue;
    if (describe(Header, Missing))
      Result.push_back(std::move(Missing));
  }
  llvm::stable_sort(Result, [](const auto &A, const auto &B) {
    return A.Wanted.Because.Use < B.Wanted.Because.Use;
  });
  return Result;
}

} // namespace

std::vector<MissingInclude> findMissingIn(const UseFacts &All, Resolver &Names,
                                          Proof &Prover, NodeId File) {
  std::vector<MissingInclude> Found =
      MissingFinder(All, Names, Prover, File).run();
  // What its own header lacks too is added there, and then the file has it.
  for (const Link &L : All.Headers[File].Links)
    if (!Found.empty() && All.Rules->isAssociated(File, L) && All.Uses[L.To] &&
        All.Headers[L.To].Names->Followed)
      for (const MissingInclude &Theirs :
           MissingFinder(All, Names, Prover, L.To).run())
        llvm::erase_if(Found, [&](const MissingInclude &Mine) {
          return Mine.Node == Theirs.Node;
        });
  return Found;
}

} // namespace inclint::uses
