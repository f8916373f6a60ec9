#include "Uses/UseFacts.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Names/Effects.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/Dependences.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Kept.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/Resolver.h"
#include "Uses/StandardScopes.h"
#include "Uses/Uses.h"
#include <functional>

namespace inclint::uses {

using Extent = UseAnalysis::Extent;
using Family = StandardHeader::Family;

std::vector<NodeId> UseFacts::findRoots(Extent Reads) const {
  constexpr size_t FewIncluders = 2000;
  std::vector<NodeId> Roots = Asked;
  if (Reads != Extent::Headers) {
    std::vector<bool> Reaches = Headers.includers().reachableFrom(Asked);
    if (Reads == Extent::Includers ||
        size_t(llvm::count(Reaches, true)) <= Asked.size() + FewIncluders)
      for (NodeId N = 0; N < Headers.size(); ++N)
        if (Reaches[N])
          Roots.push_back(N);
  }
  auto IsHeader = [&](NodeId N) {
    return Headers[N].isOwn() && Headers[N].Source->Kind != FileKind::Source;
  };
  if (Reads == Extent::Project && llvm::any_of(Asked, IsHeader))
    for (NodeId N = 0; N < Headers.size(); ++N)
      if (IsHeader(N))
        Roots.push_back(N);
  return Roots;
}

bool UseFacts::serves(ArrayRef<FileId> Files, Extent Reads) const {
  auto IsSame = [&](FileId F, NodeId N) { return Headers.nodeOf(F) == N; };
  return std::equal(Files.begin(), Files.end(), Asked.begin(), Asked.end(),
                    IsSame) &&
         Headers.findLoaded(findRoots(Reads)) == Headers.loaded().vec();
}

UseFacts::UseFacts(const Surroundings &Around, ArrayRef<FileId> Files,
                   Extent Reads)
    : Headers(Around), IsWholeProject(Around.HasAllIncluders) {
  constexpr size_t WorthThreads = 1000;
  for (FileId F : Files)
    Asked.push_back(Headers.nodeOf(F));
  Headers.load(findRoots(Reads));
  const bool IsLarge = Headers.loaded().size() >= WorthThreads;
  runBoth(
      IsLarge,
      [&] {
        Index.emplace(Headers);
        Scopes = StandardScopes(Headers);
      },
      [&] {
        Reach = Headers.closures([](NodeId, const Link &) { return true; });
        Firm =
            Headers.closures([](NodeId, const Link &L) { return L.isFirm(); });
        Exported =
            Headers.closures([](NodeId, const Link &L) { return L.Exports; });
      });
  Ambiguous =
      select([](const Node &N) { return N.IsOpaque && N.Links.size() > 4; });
  Pastes = findPastes(Headers, *Index, Reach, Ambiguous);
  Attached.emplace(Headers, *Index, Reach, Pastes);
  Inert.emplace(Headers, *Index, Reach, Attached->ForAll);
  Rules.emplace(Headers, Reach, Firm, Exported);
  classify();
  findSupplied();
  Depends.emplace(knowledge());
  resolve();
  runBoth(
      IsLarge, [&] { Wants = findPrerequisites(*this); },
      [&] {
        Lasting = Headers.closures([&](NodeId From, const Link &L) {
          return L.isFirm() && !mayGo(From, &L - Headers[From].Links.data());
        });
        Demanding = gather(*this, &FileUse::Demands);
        Holding = gather(*this, &FileUse::Holds);
        Rivals = findRivals(*this);
      });
  CountingParts = selectParts([&](const Node &N) {
    const FileUse *Use = Uses[&N - &Headers[0]].get();
    return Use && Use->Counts;
  });
  Suspecting = select([&](const Node &N) {
    NodeId Id = &N - &Headers[0];
    return Uses[Id] && !Uses[Id]->Suspects.empty() && !Headers.comesFirst(Id);
  });
  Undeclared = select([&](const Node &N) {
    const FileUse *Use = Uses[&N - &Headers[0]].get();
    return Use && !Use->Undeclared.empty();
  });

  ptrdiff_t Balance = 0;
  for (NodeId N : Headers.loaded()) {
    if (const StandardHeader *S = Headers[N].Standard; S && S->Twin)
      for (const Digraph::Edge &E : Headers.includers().edgesFrom(N))
        if (Headers[E.To].isOwn() &&
            !endsWith(Headers[E.To].Source->Path, ".c"))
          Balance += S->Of == Family::Cxx ? 1 : -1;
  }

  PrefersWrappers = Balance >= 0;
}

void UseFacts::classify() {
  Configuring = select([](const Node &N) { return N.Configures; });
  Opaque = select([](const Node &N) { return N.IsOpaque; });
  Libraries =
      select([](const Node &N) { return N.isLibrary() && !N.IsOptional; });
  Modular =
      select([](const Node &N) { return N.Names && N.Names->UsesModules; });
  Generating =
      select([](const Node &N) { return N.Names && N.Names->Generates; });
  Cxx = select([](const Node &N) { return N.Names && N.Names->IsCxx; });
  Unseen = select([](const Node &N) {
    return N.IsOpaque || (N.Source && N.Source->System);
  });
  Standard = select([](const Node &N) { return N.Standard != nullptr; });
  StandardParts =
      selectParts([](const Node &N) { return N.Standard != nullptr; });
  ReadParts = selectParts([](const Node &N) { return N.Names != nullptr; });
  UnreadParts =
      selectParts([](const Node &N) { return N.IsOpaque && !N.isIntrinsic(); });
  NodeMarks Stateful(2 * Headers.size());
  for (NodeId Id : Headers.loaded()) {
    const FileNames *Names = Headers[Id].Names;
    if (!Names)
      continue;
    // A macro may stand for a pragma.
    if (!Names->MaySetState && !Names->RedefinesKeyword && !Names->Generates &&
        !Names->HidesScopes && !Attached->ForAll.contains(Id))
      continue;
    Stateful.add(bodyOf(Id));
    if (llvm::any_of(Names->Includes, [](const IncludeLine &L) {
          return L.CodeBefore || L.AfterMacro;
        }))
      Stateful.add(headOf(Id));
  }
  StatefulParts = Stateful.freeze();
}

void UseFacts::findSupplied() {
  for (const std::string &Macro : Headers.Graph.FlagMacros)
    Supplied.insert(hashName(Macro) >> 1);
  for (NodeId N : Headers.loaded())
    if (Headers[N].Names && !DeclarationIndex::covers(Headers, N))
      for (const Declaration &D : Headers[N].Names->Declarations)
        if (!D.Scope && !D.is(Declaration::Member) &&
            D.What < Declaration::Kind::Namespace &&
            !findStandardName(0, D.Name).empty())
          Supplied.insert(D.Name >> 1);
}

bool UseFacts::mayLeak(NodeId From, NodeId To) const {
  const StandardHeader &Outer = *Headers[From].Standard,
                       &Inner = *Headers[To].Standard;
  // The C++ standard lets any of its headers include any other.
  return (Outer.Of == Family::Cxx && Inner.Of == Family::Cxx && !Inner.Twin &&
          (!Outer.Twin || Inner.Spelling == "version")) ||
         std::binary_search(Outer.Leaks.begin(), Outer.Leaks.end(),
                            &Inner - standardHeaders().data());
}

bool UseFacts::rearmsAssert(NodeId File, NodeId Header) const {
  static const StandardId Assert = *findStandardHeader("assert.h");
  return Headers[Header].Standard && Depends->Rearmed[File] &&
         Firm[Header].contains(Headers.nodeOfStandard(Assert));
}

bool UseFacts::takesLinkage(NodeId Header) const {
  const Node &N = Headers[Header];
  return N.ReadByCxx && N.Names->FirstDeclaration && !testsLanguage(*N.Names);
}

NodeSet UseFacts::selectParts(function_ref<bool(const Node &)> Accepts) const {
  NodeMarks Marks(2 * Headers.size());
  select(Accepts).forEach([&](NodeId N) {
    Marks.add(headOf(N));
    Marks.add(bodyOf(N));
  });
  return Marks.freeze();
}

NodeSet UseFacts::select(function_ref<bool(const Node &)> Accepts) const {
  NodeMarks Marks(Headers.size());
  for (NodeId N : Headers.loaded())
    if (Accepts(Headers[N]))
      Marks.add(N);
  return Marks.freeze();
}

void UseFacts::resolve() {
  Uses.resize(Headers.size());
  MayGo.resize(Headers.size());
  Knowledge Known = knowledge();
  PerWorker<std::optional<Resolver>> Resolvers;
  PerWorker<std::optional<Expander>> Expanders;
  ArrayRef<NodeId> Loaded = Headers.loaded();
  // The system's headers include what they need, but one of C may leave some to
  // its users, as <jpeglib.h> does <stdio.h>.
  auto MayLean = [&](NodeId N) {
    return !Headers[N].Names->IsCxx &&
           llvm::any_of(
               Headers.includers().edgesFrom(N),
               [&](const Digraph::Edge &E) { return Headers[E.To].isOwn(); });
  };
  parallelFor(Loaded.size(), 32, [&](size_t At, unsigned Worker) {
    NodeId N = Loaded[At];
    if (!Headers[N].Names || (Headers[N].Source->System && !MayLean(N)))
      return;
    if (!Resolvers[Worker]) {
      Resolvers[Worker].emplace(Known);
      Expanders[Worker].emplace(Headers, *Index, Reach);
    }
    // The only way to a header with an effect can be counted on to stay.
    auto Acts = [&](NodeId Header) {
      if (Headers.includers().edgesFrom(Header).size() > 1 &&
          llvm::any_of(Headers[N].Links, [&](const Link &L) {
            return L.To != Header && Firm[L.To].contains(Header);
          }))
        return false;
      Effect E = Inert->effectOf(Header, *Expanders[Worker]);
      return E != Effect::None && E != Effect::TooComplex;
    };
    // A copy has no spare capacity.
    const FileUse Use = Resolvers[Worker]->resolve(N);
    Uses[N] = std::make_unique<FileUse>(Use);
    for (unsigned I = 0; I < Headers[N].Links.size(); ++I)
      MayGo[N].push_back(!Uses[N]->Uses[I] && !whyKept(*this, N, I) &&
                         !Acts(Headers[N].Links[I].To));
    if (includesSources(*this, N))
      MayGo[N].clear();
    for (unsigned I = 0; I < MayGo[N].size(); ++I)
      MayGo[N][I] =
          MayGo[N][I] && !Rules->isExpected(N, Headers[N].Links[I],
                                            Resolvers[Worker]->last().Used);
  });
}

std::optional<unsigned> UseFacts::linkOf(IncludeId I) const {
  const Include &Edge = Headers.Graph.Includes[I];
  ArrayRef<Link> Links = Headers[Headers.nodeOf(Edge.From)].Links;
  const Link *Found =
      llvm::find_if(Links, [&](const Link &L) { return L.Edge == &Edge; });
  return Found == Links.end() ? std::nullopt
                              : std::optional<unsigned>(Found - Links.begin());
}

NodeId UseFacts::faceOf(NodeId File, NodeId N, MentionId For,
                        const NodeMarks &Among,
                        function_ref<bool(NodeId)> IsAvailable) const {
  constexpr unsigned Highest = 32;
  auto StandsForIt = [&](NodeId Public) {
    return Among.contains(Public) && Headers.isWhole(Public) &&
           Lasting[Public].contains(N) && !Reach[Public].contains(File) &&
           IsAvailable(Public);
  };
  if (NodeId Mapped = Rules->findMapped(File, For, Among, StandsForIt);
      Mapped != NoNode)
    return Mapped;
  for (unsigned Left = Highest; Left; --Left) {
    if (Rules->isFriend(File, N) && Headers.isWhole(N) && IsAvailable(N))
      return N;
    ArrayRef<NodeId> Publics = Rules->publicHeadersOf(N);
    if (const NodeId *Public = llvm::find_if(Publics, StandsForIt);
        Public != Publics.end() && Rules->isPrivate(N)) {
      N = *Public;
      continue;
    }
    bool IsFit = Headers.isIncludable(N) && IsAvailable(N);
    if (!Headers[N].IsExported || (IsFit && Headers[N].Standard))
      return IsFit ? N : NoNode;
    NodeId Exporter = NoNode;
    for (const Digraph::Edge &E : Headers.includers().edgesFrom(N)) {
      // The project shows which of a library's headers are meant for it.
      if (IsFit && !Headers[N].isOwn() && Headers[E.To].isOwn())
        return N;
      if (!Among.contains(E.To))
        continue;
      for (const Link &L : Headers[E.To].Links) {
        if (L.To == N && !L.Exports && IsFit)
          return N;
        if (L.To == N && L.Exports &&
            (Exporter == NoNode || llvm::is_contained(Publics, E.To)))
          Exporter = E.To;
      }
    }
    if (Exporter == NoNode)
      return IsFit ? N : NoNode;
    N = Exporter;
  }
  return NoNode;
}

bool UseFacts::testsLanguage(const FileNames &Names) {
  static const NameHash Cplusplus = hashName("__cplusplus");
  return llvm::any_of(Names.Mentions,
                      [](const Mention &M) { return M.Name == Cplusplus; });
}

bool UseFacts::isOnlyCxx(NodeId File) const {
  const FileNames &Names = *Headers[File].Names;
  return Names.IsCxx &&
         (!endsWith(Headers[File].Source->Path, ".h") || !testsLanguage(Names));
}

const Habits &UseFacts::habits() const {
  std::call_once(HabitsCounted, [&] { Usual.emplace(Headers.Graph); });
  return *Usual;
}

bool UseFacts::mayRebind(NodeId File, NodeId Header) const {
  return Headers[Header].Standard && Rivals[File].overlaps(Firm[Header]);
}

NodeId UseFacts::inStyleOf(NodeId File, NodeId Header) const {
  const StandardHeader *S = Headers[Header].Standard;
  if (!S || S->Of != Family::C || !S->Twin || S->AddsOverloads)
    return Header;
  NodeId Wrapper = Headers.nodeOfStandard(*S->Twin),
         Plain = Headers.nodeOfStandard(*Headers[Wrapper].Standard->Twin);
  if (!isOnlyCxx(File))
    return Plain;
  ptrdiff_t Balance = 0;
  for (const Link &L : Headers[File].Links)
    if (const StandardHeader *Other = Headers[L.To].Standard;
        Other && Other->Twin && L.isFirm())
      Balance += Other->Of == Family::Cxx ? 1 : -1;
  return (Balance ? Balance > 0 : PrefersWrappers) ||
                 (S->IsShared && mayRebind(File, Plain))
             ? Wrapper
             : Plain;
}

const NodeSet &UseFacts::prerequisites(NodeId File, NodeId Header) const {
  auto Less = Wants.InCxx.find(Header);
  return Less != Wants.InCxx.end() && isOnlyCxx(File) ? Less->second
                                                      : Wants.Of[Header];
}

UsedName UseFacts::nameOf(NodeId File, MentionId M, NodeId Header,
                          const Declaration *D) const {
  const FileNames &Names = *Headers[File].Names;
  UsedName Result{Names.fullSpelling(M),
                  {Headers[File].Source->Path, Names.spanOf(M)}};
  if (D)
    Result.Declared = {Headers[Header].Source->Path,
                       {D->Line, D->Column,
                        D->Name == Names.Mentions[M].Name &&
                                D->What != Declaration::Kind::Attachment &&
                                D->What != Declaration::Kind::Presumed
                            ? Result.Use.Length
                            : 1}};
  return Result;
}

std::vector<UsedName> UseFacts::namesOf(NodeId File, std::vector<Match> Seen,
                                        bool OnlyTelling) const {
  llvm::stable_sort(Seen, [](const Match &A, const Match &B) {
    return std::tie(A.For, A.What) < std::tie(B.For, B.What);
  });
  // Members, keywords and standard names say little if there are others.
  auto Tells = [&](const Match &S) {
    return S.Of && S.What == Match::Kind::Names &&
           Headers[File].Names->Mentions[S.For].is(Mention::Certain);
  };
  if (OnlyTelling && llvm::any_of(Seen, Tells))
    llvm::erase_if(Seen, std::not_fn(Tells));
  std::vector<UsedName> Result;
  for (const Match &S : Seen)
    if (&S == Seen.data() || S.For != (&S - 1)->For)
      Result.push_back(nameOf(File, S.For, S.Header, S.Of));
  llvm::stable_sort(Result, [](const UsedName &A, const UsedName &B) {
    return A.Use < B.Use;
  });
  return Result;
}

} // namespace inclint::uses
