// The data of the report page, but for that of its Cost view.

#include "Basic/Checks.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Cost/Cost.h"
#include "Explore/Directories.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapEvidence.h"
#include "Page/HTMLReport.h"
#include "Page/RowWriter.h"
#include "Report/Findings.h"
#include "Structure/GroupGraph.h"
#include "Structure/Tangles.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"

namespace inclint {
namespace {

/// Each `write` function adds some attributes to the page's one object.
class PageData : RowWriter {
public:
  PageData(const PageInput &Input, raw_ostream &Out)
      : RowWriter(Input, Out), In(Build.In), G(In.G) {}

  void write();

private:
  /// Sources outside the named paths help to explain a finding; the maps
  /// outside them are of no use.
  bool lists(FileId F) const {
    return In.holds(F) && (!In.ofMaps() || G.Files[F].Selected);
  }

  void writeFindings();
  /// Returns, for each IncludeId, whether it breaks a rule.
  std::vector<bool> writeViolations();

  /// Returns the group of each FileId.
  std::vector<unsigned> writeGroups();
  void writeFiles(ArrayRef<unsigned> GroupOf);
  /// \p Shown marks those to write even if the view has no need of them.
  void writeIncludes(std::vector<bool> Shown);
  void writeTangles();
  void writeMaps();

  const View &In;
  const IncludeGraph &G;
};

void PageData::writeFindings() {
  auto Remark = [&](const Location &Loc, StringRef Message) {
    J.array([&] {
      numbers({intern(Report.Paths.display(Loc.File)), Loc.Line, Loc.Column,
               intern(Message), internLine(Loc)});
    });
  };
  J.rows("findings", Report.List, [&](const Diagnostic &D) {
    numbers({intern(infoOf(D.Id).Name), intern(nameOf(D.Level))});
    J.array([&] { writeHunks(D.Fixes); });
    Remark(D.Loc, D.Message);
    for (const Note &N : D.Notes)
      Remark(N.Loc, N.Message);
  });
}

std::vector<bool> PageData::writeViolations() {
  std::vector<bool> Offending(G.Includes.size());
  J.rows("violations", Violations, [&](const Diagnostic &D) {
    // All of a tangle is at fault, and its message is of only one cycle.
    text(infoOf(D.Id).Name);
    text(infoOf(D.Id).Hops == Shape::Tangle ? "" : D.Message);
    std::string Rule;
    for (const Note &N : D.Notes)
      if (N.Loc.File == Settings.Path)
        Rule =
            (Report.Paths.display(N.Loc.File) + ":" + Twine(N.Loc.Line)).str();
    text(Rule);
    for (IncludeId Hop : D.hopsAtFault()) {
      index(Hop);
      Offending[Hop] = true;
    }
  });
  return Offending;
}

void PageData::write() {
  std::string Summary;
  llvm::raw_string_ostream Stream(Summary);
  printSummary(Report, Stream);
  J.object([&] {
    J.text("project", printable(Title));
    J.text("root", printable(Report.Paths.display(Report.Paths.Root)));
    J.text("summary", Stream.str());
    J.attribute("ofMaps", In.ofMaps());
    writeFindings();
    writeFiles(writeGroups());
    writeIncludes(writeViolations());
    writeTangles();
    writeMaps();
    writeCostData(*this);
    writeStrings();
  });
}

using FilePair = std::pair<FileId, FileId>;

/// The pairs of which some map shows that one reaches the other only through
/// further files.
llvm::DenseSet<FilePair> findDistantPairs(const IncludeGraph &G) {
  llvm::DenseSet<FilePair> Distant;
  for (const MapRecord &Map : G.Maps)
    for (const MapNode &N : llvm::drop_begin(Map.Nodes))
      if (FileId Root = Map.root().Joined;
          N.Direct == Directness::No && N.Joined != NoFile)
        Distant.insert(Map.Reverse ? FilePair(N.Joined, Root)
                                   : FilePair(Root, N.Joined));
  return Distant;
}

std::string remarkOn(const Include &I) {
  std::string Remark = I.To == NoFile         ? nameOf(I.How).str()
                       : I.How == Via::Forced ? "by a compiler flag"
                                              : "";
  if (I.When)
    Remark += (Remark.empty() ? "if " : ", if ") + describe(I.When);
  return Remark;
}

/// The groups are the layers, and the components of what is in none; with
/// no file in either, the build's targets or else directories.
std::vector<unsigned> PageData::writeGroups() {
  constexpr size_t MostDirectories = 40;
  std::vector<FileId> Own =
      G.filesWhere([&](FileId F) { return lists(F) && G.Files[F].Own; });
  std::vector<StringRef> NameOf(G.Files.size());
  bool Configured = llvm::any_of(Own, [&](FileId F) {
    return Members.componentOf(F) != Membership::None ||
           Members.layerOf(F) != Membership::None;
  });
  if (!Configured && !Owners)
    NameOf = foldToDirectories(G, Own, MostDirectories);
  for (FileId F = 0; !Configured && Owners && F < G.Files.size(); ++F)
    if (G.Files[F].Own || Owners->claimOn(F).Owner != NoTarget)
      NameOf[F] = Owners->nameOfOwner(F);
  for (FileId F = 0; Configured && F < G.Files.size(); ++F) {
    NameOf[F] = Members.componentName(F);
    if (unsigned L = Members.layerOf(F); L != Membership::None)
      NameOf[F] = Settings.Layers[L].Files.Text;
  }
  J.text("grouping", !Configured ? Owners ? "targets" : "directories"
                     : Settings.Layers.empty() ? "components"
                                               : "layers");
  GroupGraph Groups(In.Graph,
                    [&](FileId F) { return lists(F) ? NameOf[F] : ""; });

  std::vector<unsigned> Level(Groups.Names.size(), Membership::None);
  for (const Layer &L : Settings.Layers)
    if (auto Node = llvm::find(Groups.Names, L.Files.Text);
        Configured && Node != Groups.Names.end())
      Level[Node - Groups.Names.begin()] = L.Level;
  std::vector<uint32_t> Order = orderAsLayers(Groups);
  llvm::stable_sort(Order, [&](uint32_t A, uint32_t B) { // Siblings go by name.
    return Level[A] != Level[B] ? Level[A] < Level[B]
                                : Level[A] != Membership::None && A < B;
  });
  ids("order", Order);
  J.rows("groups", llvm::seq<size_t>(0, Level.size()), [&](size_t Node) {
    text(Report.Paths.display(Groups.Names[Node]));
    index(Level[Node]);
  });
  return std::move(Groups.Of);
}

void PageData::writeFiles(ArrayRef<unsigned> GroupOf) {
  std::vector<HeaderCost> CostOf(G.Files.size());
  for (const HeaderCost &H :
       llvm::concat<const HeaderCost>(Priced.Headers, Priced.Foreign))
    CostOf[H.Header] = H;
  // Every FileId has a row, as a map is the site of its includes.
  J.rows("files", llvm::seq<FileId>(0, G.Files.size()), [&](FileId F) {
    text(Report.Paths.display(G.Files[F].Path));
    index(GroupOf[F]);
    numbers({lists(F) && !isUnnamed(G.Files[F]), Build.Bytes[F],
             CostOf[F].Units, CostOf[F].Bytes});
  });
}

void PageData::writeIncludes(std::vector<bool> Shown) {
  for (const Digraph::Edge &E : In.Graph.edges())
    Shown[E.Label] = true;
  llvm::DenseSet<FilePair> Distant = findDistantPairs(G);
  // A row is found by its IncludeId; that of an include not shown is empty.
  J.rows("includes", G.Includes, [&](const Include &I) {
    if (!In.holds(I.From) || (I.To != NoFile && !Shown[G.idOf(I)]))
      return;
    index(I.From);
    index(I.To);
    Directness Direct = !I.Doubt.Indirect                  ? Directness::Yes
                        : Distant.contains({I.From, I.To}) ? Directness::No
                                                           : Directness::Maybe;
    uint64_t Remark = intern(remarkOn(I));
    uint64_t Row[] = {I.Where.Line, Remark,
                      I.To == NoFile ? intern(nameOfTarget(G, I, "")) : 0,
                      I.Site, static_cast<uint64_t>(Direct)};
    // Most rows have nothing to say in their last columns.
    numbers(ArrayRef<uint64_t>(Row).take_front(I.Site != I.From ? 5
                                               : Remark         ? 3
                                                                : 1));
  });
}

void PageData::writeTangles() {
  auto IsSelected = [&](const Include &I) -> unsigned {
    return G.Files[I.Site].Selected;
  };
  std::vector<Tangle> All = findTangles(G, In.Graph, IsSelected, OutlineOf).All;
  llvm::erase_if(All, [&](const Tangle &T) {
    return llvm::none_of(
        T.Includes, [&](IncludeId Id) { return IsSelected(G.Includes[Id]); });
  });
  J.objects("tangles", All, [&](const Tangle &T) {
    J.number("files", T.FileCount);
    ids("includes", T.Includes);
    ids("cycle", T.Cycle.Hops);
    ids("cuts", T.Cuts);
    if (T.Purpose.What == Idiom::Kind::Hub)
      J.number("hub", T.Purpose.Hub);
    J.attribute("deliberate", T.Purpose.What != Idiom::Kind::None);
  });
}

void PageData::writeMaps() {
  auto Selected = llvm::make_filter_range(
      G.Maps, [&](const MapRecord &Map) { return G.Files[Map.Site].Selected; });
  J.objects("maps", Selected, [&](const MapRecord &Map) {
    J.text("file", printable(Report.Paths.display(Map.File)));
    J.attribute("reverse", Map.Reverse);
    J.attribute("assumed", Map.DirectionAssumed);
    J.attribute("realEdges", Map.RealEdges);
    J.rows("nodes", Map.Nodes, [&](const MapNode &N) {
      numbers({intern(N.Name), intern(N.Id)});
      index(In.ofMaps() ? N.Joined : N.Source);
      index(static_cast<uint32_t>(N.Direct));
      for (int32_t Side :
           {N.Drawn.Left, N.Drawn.Top, N.Drawn.Right, N.Drawn.Bottom})
        J.value(Side);
    });
    J.rows("edges", Map.Edges, [&](const MapEdge &E) {
      numbers({E.From, E.To});
    });
  });
}

} // namespace

void writePageData(const PageInput &Input, raw_ostream &Out) {
  PageData(Input, Out).write();
}

} // namespace inclint
