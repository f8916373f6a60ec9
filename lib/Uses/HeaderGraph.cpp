#include "Uses/HeaderGraph.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Graph/IncludeGraph.h"
#include "Graph/StrongComponents.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <cassert>
#include <numeric>

namespace inclint::uses {

/// The includes of \p F that make a compiler read text, taken or not. Each is
/// one edge.
static SmallVector<const Include *, 32> textualIncludes(const IncludeGraph &G,
                                                        FileId F) {
  SmallVector<const Include *, 32> All = G.allIncludesOf(F);
  llvm::erase_if(All, [](const Include *I) {
    return I->How == Via::Map || I->isImport();
  });
  return All;
}

/// Makes the nodes in this order: the files, the table's headers, unknown(),
/// and the spellings that find no file.
class HeaderGraph::Builder {
public:
  Builder(const IncludeGraph &G, std::vector<Node> &Nodes)
      : G(G), Nodes(Nodes),
        Index(G.indexSources([](const File &F) { return !F.System; })) {}
  std::vector<Digraph::Edge> run();

private:
  NodeId targetOf(const Include &I);
  NodeId nodeOfSpelling(const Include &I);

  const IncludeGraph &G;
  std::vector<Node> &Nodes;
  PathIndex Index;
  std::vector<Digraph::Edge> Edges;
  llvm::StringMap<NodeId> Foreign, Doubtful, NotSearched;
};

/// A node that is not read, and leads to each file that \p I may mean.
NodeId HeaderGraph::Builder::nodeOfSpelling(const Include &I) {
  bool WasSearched = I.How != Via::NotSearched;
  bool MayBeOwn = WasSearched ? I.How != Via::External || I.Doubt.Namesake
                              : !isStandardHeader(I.Spelling);
  auto &Known = !WasSearched ? NotSearched : MayBeOwn ? Doubtful : Foreign;
  auto [Entry, IsNew] = Known.try_emplace(I.Spelling, Nodes.size());
  NodeId Id = Entry->second;
  if (IsNew) {
    Nodes.emplace_back().Spelling = I.Spelling;
    Nodes[Id].IsOpaque = true;
    if (MayBeOwn)
      for (FileId F :
           Index.endingIn(certainTail(I.Spelling), /*AnyCase=*/false))
        Edges.push_back({Id, F, NoInclude});
  }
  Nodes[Id].HasMoved |=
      I.How == Via::Unresolved && !I.Doubt.Generated &&
      !Index.endingIn(baseName(I.Spelling), /*AnyCase=*/false).empty();
  // The build makes it, or a macro names it.
  Nodes[Id].Configures |= I.How == Via::Unresolved || I.Doubt.Generated;
  return Id;
}

NodeId HeaderGraph::Builder::targetOf(const Include &I) {
  if (I.Untaken && I.Form.Computed)
    return G.Files.size() + standardHeaders().size();
  if (I.To == NoFile || G.Files[I.To].System ||
      (I.Form.Angled && !G.Files[I.To].Own))
    if (std::optional<StandardId> S = findStandardHeader(I.Spelling))
      return G.Files.size() + *S;
  return I.To != NoFile && !I.Doubt.Guessed ? I.To : nodeOfSpelling(I);
}

std::vector<Digraph::Edge> HeaderGraph::Builder::run() {
  for (const File &F : G.Files) {
    Node &N = Nodes.emplace_back();
    N.Source = &F;
    N.IsOpaque = !F.wasRead();
  }
  for (const StandardHeader &S : standardHeaders()) {
    for (const auto *List : {&S.Exports, &S.Brings})
      for (StandardId To : *List)
        Edges.push_back(
            {NodeId(Nodes.size()), NodeId(G.Files.size() + To), NoInclude});
    Nodes.emplace_back().Standard = &S;
  }
  Nodes.emplace_back().IsOpaque = true;
  for (FileId F : G.sourceIds())
    for (const Include *I : textualIncludes(G, F))
      Edges.push_back({F, targetOf(*I), I->Untaken ? NoInclude : G.idOf(*I)});
  return std::move(Edges);
}

HeaderGraph::HeaderGraph(const Surroundings &Around)
    : Around(Around), Graph(Around.Graph) {
  sortTopologically(Builder(Graph, Nodes).run());
  for (StringRef Smallest : {"vector", "stdint.h"})
    for (StandardId S : standardHeaders()[*findStandardHeader(Smallest)].Brings)
      Cores.push_back(nodeOfStandard(S));
  markLanguages();
  for (NodeId N = 0; N < size(); ++N)
    Nodes[N].IsOptional =
        Nodes[N].IsOpaque &&
        llvm::all_of(Backward.edgesFrom(N), [&](const Digraph::Edge &E) {
          const Include *I = includeOf(E);
          return !I || I->Form.Branched;
        });
}

/// Renumbers the nodes so that headers come before their includers, and keeps
/// \p Edges by the new numbers.
void HeaderGraph::sortTopologically(std::vector<Digraph::Edge> Edges) {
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
  Forward = Digraph(Nodes.size(), std::move(Edges));
  Backward = Forward.reversed();
  for (NodeId N = 0; N < size(); ++N)
    Included.push_back(!Backward.edgesFrom(N).empty());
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

/// Gives the file \p Id a link for each edge, with the line that it comes from.
void HeaderGraph::linkLines(NodeId Id) {
  Node &N = Nodes[Id];
  ArrayRef<Digraph::Edge> Edges = Forward.edgesFrom(Id);
  SmallVector<const Include *, 32> All = textualIncludes(Graph, fileOf(Id));
  assert(All.size() == Edges.size() && "each include is one edge");
  N.Links.reserve(Edges.size());
  size_t Next = 0;
  auto LinkThrough = [&](uint32_t Last, const IncludeLine *Line) {
    for (; Next < All.size() &&
           (All[Next]->Where.Line <= Last || All[Next]->How == Via::Forced);
         ++Next)
      N.Links.push_back({Edges[Next].To, Line, includeOf(Edges[Next]),
                         Line && !All[Next]->Form.Computed});
  };
  for (const IncludeLine &Line : N.Names->Includes) {
    LinkThrough(Line.Line - 1, nullptr);
    size_t First = N.Links.size();
    LinkThrough(Line.LastLine, &Line);
    if (N.Links.size() == First)
      N.Links.push_back({unknown(), &Line, nullptr, /*IsSure=*/false});
    // Units with other search paths may find other files.
    for (Link &L : llvm::drop_begin(N.Links, First))
      L.IsSure &= L.To == N.Links.back().To && L.To == N.Links[First].To;
  }
  LinkThrough(~uint32_t(0), nullptr);
}

void HeaderGraph::link(NodeId Id) {
  Node &N = Nodes[Id];
  if (!N.Names) {
    for (const Digraph::Edge &E : Forward.edgesFrom(Id))
      N.Links.push_back(
          {E.To, nullptr, nullptr, /*IsSure=*/N.Standard != nullptr,
           !N.Standard || N.Links.size() < N.Standard->Exports.size()});
    return;
  }
  linkLines(Id);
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

std::vector<NodeId> HeaderGraph::findLoaded(ArrayRef<NodeId> Roots) const {
  std::vector<NodeId> Starts(Roots.begin(), Roots.end());
  Starts.push_back(unknown());
  for (StandardId S = 0; S < standardHeaders().size(); ++S)
    Starts.push_back(nodeOfStandard(S));
  std::vector<bool> Reached = Forward.reachableFrom(Starts);
  std::vector<NodeId> Found;
  for (NodeId N = 0; N < size(); ++N)
    if (Reached[N])
      Found.push_back(N);
  return Found;
}

/// The macro whose `#ifdef` is all that stands around each include of the
/// unread \p N, if there is one that no other unread header could define.
StringRef HeaderGraph::findSwitch(NodeId N) const {
  if (!Nodes[N].IsOptional || Nodes[N].HasMoved || !Nodes[N].Links.empty())
    return {};
  StringRef Macro;
  for (const Digraph::Edge &E : Backward.edgesFrom(N)) {
    const Condition *When = includeOf(E) ? includeOf(E)->When : nullptr;
    if (!When || When->Outer || When->Test->What != Formula::Kind::Defined ||
        (!Macro.empty() && When->Test->Text != Macro))
      return {};
    Macro = When->Test->Text;
  }
  return Nodes[N].Configures || isPredefinedMacro(hashName(Macro)) ? Macro : "";
}

void HeaderGraph::markUniform() {
  llvm::SmallDenseMap<NameHash, SmallVector<NodeId, 2>> BySwitch;
  for (NodeId N : Loaded)
    if (StringRef Macro = findSwitch(N); !Macro.empty())
      BySwitch[hashName(Macro) >> 1].push_back(N);
  for (NodeId N : Loaded)
    if (Nodes[N].Names && !BySwitch.empty())
      for (const Declaration &D : Nodes[N].Names->Declarations)
        BySwitch.erase(D.Name >> 1);
  for (const auto &Entry : BySwitch)
    for (NodeId N : Entry.second)
      for (const Digraph::Edge &E : Backward.edgesFrom(N))
        for (Link &L : Nodes[E.To].Links)
          L.IsUniform |= L.To == N;
}

void HeaderGraph::load(ArrayRef<NodeId> Roots) {
  Loaded = findLoaded(Roots);
  parallelFor(Loaded.size(), 16, [&](size_t Index, unsigned) {
    Node &N = Nodes[Loaded[Index]];
    N.IsLoaded = true;
    N.IsWhole = N.Standard && !N.Standard->IsHidden;
    if (!N.Source || N.IsOpaque)
      return;
    N.Names = Around.NamesOf(fileOf(Loaded[Index]));
    N.IsOpaque = !N.Names;
    N.IsWhole = N.Names && N.Source->Facts->isGuarded() &&
                (N.Source->Kind == FileKind::Header ||
                 N.Source->Kind == FileKind::Other);
    N.Configures = N.Names && !N.Source->System && configures(N);
  });
  parallelFor(Loaded.size(), 256,
              [&](size_t Index, unsigned) { link(Loaded[Index]); });
  for (NodeId N : Loaded) {
    const FileNames *Names = Nodes[N].Names;
    Nodes[N].IsScoped = Names && isIncluded(N) && !isWhole(N);
    Nodes[N].FirstNumber = Numbered;
    Numbered += Names && Names->HasCode ? Names->Declarations.size() : 0;
  }
  markUniform();
  for (NodeId N : Loaded)
    for (const Link &L : Nodes[N].Links) {
      Nodes[L.To].IsExported |= L.Exports;
      Nodes[L.To].IsScoped &= L.Line && L.Line->InScope;
    }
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
    return From.isOwn() && E.Label == From.Source->FirstInclude &&
           From.Source->Kind == FileKind::Source && !isIncluded(E.To) &&
           includeOf(E)->isWritten() && !includeOf(E)->When &&
           From.Source->Untaken.empty() && isOwnHeader(E.To, Header);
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
