#include "Uses/HeaderGraph.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/StandardHeaders.h"
#include "Graph/IncludeGraph.h"
#include "Graph/StrongComponents.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "System/Parallel.h"
#include "Uses/NodeSet.h"
#include <numeric>

namespace inclint::uses {

/// Makes the nodes and edges, with the files first.
class HeaderGraph::Builder {
public:
  explicit Builder(HeaderGraph &H) : H(H), G(H.Graph) {}
  std::vector<Digraph::Edge> run();

private:
  NodeId targetOf(const Include &I);
  NodeId standardNode(StringRef Spelling) const;
  NodeId addSpelling(StringRef Spelling, bool MayBeOwn);

  HeaderGraph &H;
  const IncludeGraph &G;
  std::vector<Digraph::Edge> Edges;
  llvm::StringMap<NodeId> Foreign, Doubtful;
  llvm::StringMap<SmallVector<FileId, 1>> ByBaseName;
};

NodeId HeaderGraph::Builder::standardNode(StringRef Spelling) const {
  std::optional<StandardId> Found = findStandardHeader(Spelling);
  return Found ? G.Files.size() + *Found : NoNode;
}

NodeId HeaderGraph::Builder::addSpelling(StringRef Spelling, bool MayBeOwn) {
  NodeId Id = H.Nodes.size();
  Node &N = H.Nodes.emplace_back();
  N.Spelling = Spelling;
  N.IsOpaque = true;
  if (!MayBeOwn)
    return Id;
  if (ByBaseName.empty())
    for (FileId F = 0; F < G.Files.size(); ++F)
      if (G.Files[F].Is == File::Role::Text && !G.Files[F].System)
        ByBaseName[baseName(G.Files[F].Path)].push_back(F);
  while (Spelling.consume_front("../") || Spelling.consume_front("./"))
    ;
  if (auto Same = ByBaseName.find(baseName(Spelling)); Same != ByBaseName.end())
    for (FileId F : Same->second)
      if (StringRef Path = G.Files[F].Path;
          Path.consume_back(Spelling) && endsWith(Path, "/"))
        Edges.push_back({Id, F, NoInclude});
  return Id;
}

NodeId HeaderGraph::Builder::targetOf(const Include &I) {
  if (I.To == NoFile || G.Files[I.To].System ||
      (I.Form.Angled && !G.Files[I.To].Own))
    if (NodeId N = standardNode(I.Spelling); N != NoNode)
      return N;
  if (I.To != NoFile && !I.Doubt.Guessed && !I.Doubt.Contested)
    return I.To;
  bool MayBeOwn = I.How != Via::External || I.Doubt.Namesake;
  auto [Entry, IsNew] = (MayBeOwn ? Doubtful : Foreign).try_emplace(I.Spelling);
  if (IsNew)
    Entry->second = addSpelling(I.Spelling, MayBeOwn);
  H.Nodes[Entry->second].HasMoved |= I.How == Via::Unresolved &&
                                     !I.Doubt.Generated &&
                                     ByBaseName.count(baseName(I.Spelling));
  // The build makes it, or a macro names it.
  H.Nodes[Entry->second].Configures |=
      I.How == Via::Unresolved || I.Doubt.Generated;
  return Entry->second;
}

std::vector<Digraph::Edge> HeaderGraph::Builder::run() {
  for (const File &F : G.Files) {
    Node &N = H.Nodes.emplace_back();
    N.Source = &F;
    N.IsOpaque = !F.wasRead();
    if (F.Kind != FileKind::Source)
      H.Paths.insert(F.Path);
  }
  for (const StandardHeader &S : standardHeaders()) {
    for (const auto *List : {&S.Exports, &S.Brings})
      for (StandardId To : *List)
        Edges.push_back(
            {NodeId(H.Nodes.size()), NodeId(G.Files.size() + To), NoInclude});
    H.Nodes.emplace_back().Standard = &S;
  }
  addSpelling("", /*MayBeOwn=*/false);
  for (FileId F = 0; F < G.Files.size(); ++F) {
    if (!G.Files[F].wasRead())
      continue;
    ArrayRef<Include> Taken = G.includesOf(F);
    for (const Include &I : Taken)
      if (I.How != Via::Map && !I.isImport())
        Edges.push_back({F, targetOf(I), G.idOf(I)});
    // Both lists are in the order of the text.
    for (StringRef Name : G.Files[F].Facts->BranchedIncludes) {
      constexpr size_t Nearby = 512;
      ArrayRef<Include> Near = Taken.take_front(Nearby);
      const Include *Same = llvm::find_if(
          Near, [&](const Include &I) { return I.Spelling == Name; });
      if (Same != Near.end()) {
        Taken = Taken.drop_front(Same - Near.begin());
        continue;
      }
      auto [Entry, IsNew] = H.Untaken.try_emplace(Name, standardNode(Name));
      if (Entry->second == NoNode)
        Entry->second = addSpelling(Name, !isStandardHeader(Name));
      Edges.push_back({F, Entry->second, NoInclude});
    }
  }
  return std::move(Edges);
}

HeaderGraph::HeaderGraph(const IncludeGraph &G,
                         function_ref<bool(FileId, SourceText &)> TextOf)
    : Graph(G), TextOf(TextOf) {
  std::vector<Digraph::Edge> Edges = Builder(*this).run();
  StrongComponents Parts(Digraph(Nodes.size(), Edges));
  std::vector<NodeId> Order(Nodes.size());
  std::iota(Order.begin(), Order.end(), 0);
  llvm::stable_sort(
      Order, [&](NodeId A, NodeId B) { return Parts.Of[A] < Parts.Of[B]; });
  std::vector<Node> Sorted;
  Sorted.reserve(Nodes.size());
  Renumbered.resize(Nodes.size());
  for (NodeId Old : Order) {
    Renumbered[Old] = Sorted.size();
    Sorted.push_back(std::move(Nodes[Old]));
    Sorted.back().Component = Parts.Of[Old];
  }
  Nodes = std::move(Sorted);
  for (Digraph::Edge &E : Edges) {
    Nodes[Renumbered[E.From]].OnCycle |= Parts.onCycle(E);
    E = {Renumbered[E.From], Renumbered[E.To], E.Label};
  }
  for (auto &Entry : Untaken)
    Entry.second = Renumbered[Entry.second];
  Forward = Digraph(Nodes.size(), std::move(Edges));
  Backward = Forward.reversed();
  for (StringRef Smallest : {"vector", "stdint.h"})
    for (StandardId S : standardHeaders()[*findStandardHeader(Smallest)].Brings)
      Cores.push_back(nodeOfStandard(S));
  markLanguages();
  for (NodeId N = 0; N < size(); ++N)
    Nodes[N].IsOptional =
        Nodes[N].IsOpaque &&
        llvm::all_of(Backward.edgesFrom(N), [&](const Digraph::Edge &E) {
          const Include *I = includeOf(E);
          return !I ||
                 llvm::is_contained(G.Files[I->From].Facts->BranchedIncludes,
                                    I->Spelling);
        });
}

void HeaderGraph::markLanguages() {
  std::vector<NodeId> OfC, OfCxx;
  for (NodeId N = 0; N < size(); ++N)
    if (const File *F = Nodes[N].Source; F && F->Kind == FileKind::Source)
      (endsWith(F->Path, ".c") || endsWith(F->Path, ".m") ? OfC : OfCxx)
          .push_back(N);
  std::vector<bool> ByC = Forward.reachableFrom(OfC),
                    ByCxx = Forward.reachableFrom(OfCxx);
  for (NodeId N = 0; N < size(); ++N) {
    Nodes[N].ReadByC = ByC[N];
    Nodes[N].ReadByCxx = ByCxx[N];
  }
}

std::vector<bool> HeaderGraph::sharingUnitsWith(ArrayRef<NodeId> Some) const {
  std::vector<bool> Reaches = Backward.reachableFrom(Some);
  std::vector<NodeId> Includers;
  for (NodeId N = 0; N < size(); ++N)
    if (Reaches[N])
      Includers.push_back(N);
  return Forward.reachableFrom(Includers);
}

/// Whether \p N is what a build makes of its options, or has one for the
/// system's headers.
static bool configures(const Node &N) {
  return N.Names->IsConfigured ||
         (N.Source->WrittenBy == Origin::Generated &&
          !N.Names->FirstDeclaration) ||
         llvm::any_of(N.Names->Declarations, [](const Declaration &D) {
           return D.is(Declaration::Option);
         });
}

/// Whether \p Names holds little but includes and plain values.
static bool isUmbrella(const FileNames &Names) {
  size_t Macros = llvm::count_if(Names.Declarations, [&](const Declaration &D) {
    return D.What == Declaration::Kind::Macro && !Names.referencesOf(D).empty();
  });
  return !Names.FirstDeclaration && 4 * Macros <= Names.Includes.size();
}

bool HeaderGraph::exports(const Node &From, const Link &L) const {
  const Node &To = Nodes[L.To];
  const FileNames &Names = *From.Names;
  if (!L.Line || L.Line->Export || L.Line->InScope ||
      (To.Source && To.Source->wasRead() && !To.Source->System &&
       !isWhole(L.To)))
    return true;
  if (From.Source->Kind == FileKind::Source)
    return false;
  if (To.Names && To.Names->IsPrivate)
    return true;
  // How a library divides itself is its own affair.
  if (!From.isOwn())
    return !To.Standard;
  // A branch that holds no code chooses a header for the platform.
  if (L.Line->InBraces || !L.Line->covers(Names.LastDeclaration) ||
      (Names.FirstDeclaration && Names.FirstDeclaration < L.Line->Line))
    return true;
  StringRef Path = From.Source->Path, Stem = baseName(Path).split('.').first;
  StringRef Inner = L.Line->Spelling;
  if (To.Standard)
    return false;
  StringRef Folder = parentPath(Path);
  if (To.Source && baseName(Folder) == Stem &&
      baseName(parentPath(Folder)) == "include")
    return isUnder(To.Source->Path, Folder); // A library's main header.
  return baseName(Inner) == baseName(Path) ||
         (To.Source &&
          isUnder(To.Source->Path, SmallString<256>({Folder, "/", Stem})));
}

void HeaderGraph::link(NodeId Id) {
  Node &N = Nodes[Id];
  ArrayRef<Digraph::Edge> Edges = Forward.edgesFrom(Id);
  if (!N.Names) {
    for (const Digraph::Edge &E : Edges)
      N.Links.push_back(
          {E.To, nullptr, nullptr, /*IsSure=*/N.Standard != nullptr,
           !N.Standard || N.Links.size() < N.Standard->Exports.size()});
    return;
  }
  auto EdgeOf = [&](size_t I) {
    return I < Edges.size() && Edges[I].Label != NoInclude
               ? &Graph.Includes[Edges[I].Label]
               : nullptr;
  };
  size_t Next = 0;
  auto TakeThrough = [&](uint32_t Last, const IncludeLine *Line) {
    size_t Before = N.Links.size();
    for (const Include *I; (I = EdgeOf(Next)) && I->Where.Line <= Last;
         ++Next) {
      const IncludeLine *Own = I->isWritten() ? Line : nullptr;
      N.Links.push_back({Edges[Next].To, Own, I, Own && !I->Form.Computed});
    }
    // Units with other search paths may find other files.
    if (N.Links.size() > Before + 1 && Line)
      for (Link &L : llvm::drop_begin(N.Links, Before))
        L.IsSure &= L.To == N.Links.back().To && L.To == N.Links[Before].To;
    return N.Links.size() > Before && N.Links.back().Line;
  };
  N.Links.reserve(N.Names->Includes.size());
  while (EdgeOf(Next) && EdgeOf(Next)->How == Via::Forced)
    N.Links.push_back({Edges[Next].To, nullptr, EdgeOf(Next), false}), ++Next;
  for (const IncludeLine &Line : N.Names->Includes) {
    TakeThrough(Line.Line - 1, nullptr);
    if (TakeThrough(Line.LastLine, &Line))
      continue;
    // The same spelling may have been taken in another branch.
    constexpr size_t Nearby = 512;
    ArrayRef<Digraph::Edge> Near = Edges.take_front(Nearby);
    auto Known = Untaken.find(Line.Spelling);
    const auto *Same = llvm::find_if(Near, [&](const Digraph::Edge &E) {
      return E.Label != NoInclude
                 ? Graph.Includes[E.Label].Spelling == Line.Spelling
                 : Known != Untaken.end() && Known->second == E.To;
    });
    N.Links.push_back({Same != Near.end() ? Same->To : unknown(), &Line,
                       nullptr, Same != Near.end()});
  }
  TakeThrough(~uint32_t(0), nullptr);

  bool ExportsAll = N.Source->Kind != FileKind::Source ? isUmbrella(*N.Names)
                                                       : N.Names->IsInterface;
  for (Link &L : N.Links) {
    // A compiler that uses a precompiled header skips the lines above it.
    L.IsSure &= !L.Line || L.Line->LastLine >= N.Source->PrecompiledEnd;
    L.Exports = ExportsAll || exports(N, L);
    N.MeansToExport |= L.Line && L.Line->Export;
    N.IsBroken |= L.isFirm() && Nodes[L.To].HasMoved;
  }
}

void HeaderGraph::load(ArrayRef<NodeId> Roots,
                       function_ref<const FileNames *(FileId)> NamesOf) {
  std::vector<NodeId> Starts(Roots.begin(), Roots.end());
  Starts.push_back(unknown());
  for (StandardId S = 0; S < standardHeaders().size(); ++S)
    Starts.push_back(nodeOfStandard(S));
  std::vector<bool> Reached = Forward.reachableFrom(Starts);
  for (NodeId N = 0; N < size(); ++N)
    if (Reached[N])
      Loaded.push_back(N);
  parallelFor(Loaded.size(), 16, [&](size_t Index, unsigned) {
    Node &N = Nodes[Loaded[Index]];
    N.IsLoaded = true;
    if (!N.Source || N.IsOpaque)
      return;
    N.Names = NamesOf(fileOf(Loaded[Index]));
    N.IsOpaque = !N.Names;
    N.Configures = N.Names && !N.Source->System && configures(N);
  });
  parallelFor(Loaded.size(), 256,
              [&](size_t Index, unsigned) { link(Loaded[Index]); });
  for (NodeId N : Loaded)
    Nodes[N].IsScoped = Nodes[N].Names && isIncluded(N) && !isWhole(N);
  for (NodeId N : Loaded)
    for (const Link &L : Nodes[N].Links) {
      Nodes[L.To].IsExported |= L.Exports;
      Nodes[L.To].IsScoped &= L.Line && L.Line->InScope;
    }
}

bool HeaderGraph::isWhole(NodeId Id) const {
  const Node &N = Nodes[Id];
  if (N.Standard)
    return !N.Standard->IsHidden;
  return (N.Names && N.Source->Facts->isGuarded() &&
          (N.Source->Kind == FileKind::Header ||
           N.Source->Kind == FileKind::Other));
}

bool HeaderGraph::isOwnHeader(NodeId File, NodeId Header) const {
  auto StemOf = [&](NodeId N) {
    StringRef Stem = baseName(Nodes[N].Source->Path).rsplit('.').first;
    return Stem.consume_back("-inl") || Stem.consume_back("_inl"), Stem;
  };
  return Nodes[Header].isOwn() &&
         StemOf(File).equals_insensitive(StemOf(Header));
}

bool HeaderGraph::comesFirst(NodeId Header) const {
  return llvm::any_of(Backward.edgesFrom(Header), [&](const Digraph::Edge &E) {
    const Node &From = Nodes[E.To];
    // An edge without an include is of a branch that was not taken.
    return From.isOwn() && E.Label == From.Source->FirstInclude &&
           From.Source->Kind == FileKind::Source && !isIncluded(E.To) &&
           includeOf(E)->isWritten() && !includeOf(E)->When &&
           Forward.edgesFrom(E.To).back().Label != NoInclude &&
           isOwnHeader(E.To, Header);
  });
}

std::vector<NodeSet> HeaderGraph::closures(
    function_ref<bool(NodeId From, const Link &)> Follows) const {
  // The links that are followed may leave only parts of a cycle, and the nodes
  // of each part share one set.
  std::vector<Digraph::Edge> Inner;
  std::vector<NodeId> Order;
  for (NodeId N : Loaded) {
    if (isIncluded(N) || Nodes[N].Standard || N == unknown())
      Order.push_back(N);
    if (Nodes[N].OnCycle)
      for (const Link &L : Nodes[N].Links)
        if (Nodes[L.To].Component == Nodes[N].Component && Follows(N, L))
          Inner.push_back({N, L.To, 0});
  }
  StrongComponents Parts(Digraph(size(), std::move(Inner)));
  llvm::stable_sort(Order, [&](NodeId A, NodeId B) {
    return std::pair(Nodes[A].Component, Parts.Of[A]) <
           std::pair(Nodes[B].Component, Parts.Of[B]);
  });
  std::vector<NodeSet> Sets(size());
  NodeMarks Marks(size());
  for (ArrayRef<NodeId> Rest = Order, Part; !Rest.empty();
       Rest = Rest.drop_front(Part.size())) {
    Part = Rest.take_while(
        [&](NodeId N) { return Parts.Of[N] == Parts.Of[Rest[0]]; });
    Marks.clear();
    for (NodeId N : Part)
      Marks.add(N);
    for (NodeId N : Part)
      for (const Link &L : Nodes[N].Links)
        if (!Marks.contains(L.To) && Follows(N, L))
          Marks.add(Sets[L.To]);
    Sets[Part[0]] = Marks.freeze();
    for (NodeId N : Part.drop_front())
      Sets[N] = Sets[Part[0]];
  }
  return Sets;
}

} // namespace inclint::uses
