// The data of the report page: JSON, with rows as plain arrays to keep a large
// project's page small. Assets/data.js names their columns.

#include "Basic/Checks.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/Pch.h"
#include "Explore/Directories.h"
#include "Explore/View.h"
#include "Fix/Fixes.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "MapProof/MapEvidence.h"
#include "Page/HTMLReport.h"
#include "Page/Hunks.h"
#include "Report/Findings.h"
#include "Report/JSONWriter.h"
#include "Report/SourceCache.h"
#include "Structure/GroupGraph.h"
#include "Structure/Tangles.h"
#include "Uses/Uses.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {
namespace {

/// Each `write` function adds some attributes to the page's one object.
class PageData : PageInput {
public:
  PageData(const PageInput &Input, raw_ostream &Out)
      : PageInput(Input), In(Build.In), G(In.G), J(Out, /*Indent=*/0),
        Sources(Report.Disk) {}

  void write();

private:
  /// Sources outside the named paths help to explain a finding; the maps
  /// outside them are of no use.
  bool lists(FileId F) const {
    return In.holds(F) && (!In.ofMaps() || G.Files[F].Selected);
  }

  void text(StringRef Text) { J.text(printable(Text)); }
  /// NoFile and Membership::None become -1.
  void index(uint32_t Value) { J.value(static_cast<int32_t>(Value)); }
  void numbers(ArrayRef<uint64_t> Values) {
    for (uint64_t Value : Values)
      J.value(static_cast<int64_t>(Value));
  }
  void ids(StringRef Key, ArrayRef<uint32_t> Values) {
    J.attributeArray(
        Key, [&] { llvm::for_each(Values, [&](uint32_t Id) { index(Id); }); });
  }
  /// The place of \p Text in the page's table of strings; 0 if it is empty.
  uint32_t intern(StringRef Text);
  /// The same for the source line of \p Loc.
  uint32_t internLine(const Location &Loc);

  /// Writes the elements of an array.
  void writeHunks(ArrayRef<Fix> Fixes);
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

  void writePlan(const CutPlan &Plan);
  void writePayers(ArrayRef<FileId> Payers);
  void writeCosts();
  void writePrecompiled();

  const View &In;
  const IncludeGraph &G;
  JSONWriter J;
  SourceCache Sources;
  llvm::StringMap<uint32_t> PlaceOf{{"", 0}};
  std::vector<StringRef> Strings{""};
};

uint32_t PageData::intern(StringRef Text) {
  auto [Entry, IsNew] = PlaceOf.try_emplace(Text, Strings.size());
  if (IsNew)
    Strings.push_back(Entry->first());
  return Entry->second;
}

uint32_t PageData::internLine(const Location &Loc) {
  std::optional<StringRef> Line = Sources.lineAt(Loc);
  return Line ? intern(Snippet(*Line, Loc).Text) : 0;
}

void PageData::writeHunks(ArrayRef<Fix> Fixes) {
  for (const Hunk &H : findHunks(Fixes, Sources))
    J.array([&] {
      numbers({intern(Report.Paths.display(H.File)), H.Line});
      for (StringRef Line : H.Lines)
        index(intern(Line));
    });
}

void PageData::writeFindings() {
  auto Remark = [&](const Location &Loc, StringRef Message) {
    J.array([&] {
      numbers({intern(Report.Paths.display(Loc.File)), Loc.Line, Loc.Column,
               intern(Message), internLine(Loc)});
    });
  };
  J.attributeArray("findings", [&] {
    for (const Diagnostic &D : Report.List)
      J.array([&] {
        numbers({intern(infoOf(D.Id).Name), intern(nameOf(D.Level))});
        J.array([&] { writeHunks(D.Fixes); });
        Remark(D.Loc, D.Message);
        for (const Note &N : D.Notes)
          Remark(N.Loc, N.Message);
      });
  });
}

std::vector<bool> PageData::writeViolations() {
  std::vector<bool> Offending(G.Includes.size());
  J.attributeArray("violations", [&] {
    for (const Diagnostic &D : Violations)
      J.array([&] {
        // All of a tangle is at fault, and its message is of only one cycle.
        bool IsTangle = infoOf(D.Id).Hops == Shape::Tangle;
        text(infoOf(D.Id).Name);
        text(IsTangle ? "" : D.Message);
        std::string Rule;
        for (const Note &N : D.Notes)
          if (N.Loc.File == Settings.Path)
            Rule = (Report.Paths.display(N.Loc.File) + ":" + Twine(N.Loc.Line))
                       .str();
        text(Rule);
        for (IncludeId Hop : ArrayRef<IncludeId>(D.Hops).take_front(
                 IsTangle ? D.Hops.size() : 1)) {
          index(Hop);
          Offending[Hop] = true;
        }
      });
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
    writeCosts();
    writePrecompiled();
    J.attributeArray("strings", [&] {
      for (StringRef Each : Strings)
        text(Each);
    });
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
/// no file in either, directories.
std::vector<unsigned> PageData::writeGroups() {
  constexpr size_t MostDirectories = 40;
  std::vector<FileId> Own;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (lists(F) && G.Files[F].Own)
      Own.push_back(F);
  std::vector<StringRef> NameOf(G.Files.size());
  bool Configured = llvm::any_of(Own, [&](FileId F) {
    return Members.componentOf(F) != Membership::None ||
           Members.layerOf(F) != Membership::None;
  });
  if (!Configured)
    NameOf = foldToDirectories(G, Own, MostDirectories);
  for (FileId F = 0; Configured && F < G.Files.size(); ++F) {
    NameOf[F] = Members.componentName(F);
    if (unsigned L = Members.layerOf(F); L != Membership::None)
      NameOf[F] = Settings.Layers[L].Files.Text;
  }
  J.text("grouping", !Configured               ? "directories"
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
  J.attributeArray("groups", [&] {
    for (size_t Node = 0; Node < Level.size(); ++Node)
      J.array([&] {
        text(Report.Paths.display(Groups.Names[Node]));
        index(Level[Node]);
      });
  });
  return std::move(Groups.Of);
}

void PageData::writeFiles(ArrayRef<unsigned> GroupOf) {
  std::vector<HeaderCost> CostOf(G.Files.size());
  for (const HeaderCost &H : Priced.Headers)
    CostOf[H.Header] = H;
  // Every FileId has a row, as a map is the site of its includes.
  J.attributeArray("files", [&] {
    for (FileId F = 0; F < G.Files.size(); ++F)
      J.array([&] {
        text(Report.Paths.display(G.Files[F].Path));
        index(GroupOf[F]);
        numbers({lists(F) && !isUnnamed(G.Files[F]), Build.Bytes[F],
                 CostOf[F].Units, CostOf[F].Bytes});
      });
  });
}

void PageData::writeIncludes(std::vector<bool> Shown) {
  for (const Digraph::Edge &E : In.Graph.edges())
    Shown[E.Label] = true;
  llvm::DenseSet<FilePair> Distant = findDistantPairs(G);
  auto WriteRow = [&](const Include &I) {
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
  };
  // A row is found by its IncludeId; that of an include not shown is empty.
  J.attributeArray("includes", [&] {
    for (const Include &I : G.Includes)
      J.array([&] {
        if (In.holds(I.From) && (I.To == NoFile || Shown[G.idOf(I)]))
          WriteRow(I);
      });
  });
}

void PageData::writeTangles() {
  auto IsSelected = [&](const Include &I) -> unsigned {
    return G.Files[I.Site].Selected;
  };
  J.attributeArray("tangles", [&] {
    for (const Tangle &T : findTangles(G, In.Graph, IsSelected, OutlineOf).All)
      if (llvm::any_of(T.Includes, [&](IncludeId Id) {
            return IsSelected(G.Includes[Id]);
          }))
        J.object([&] {
          J.number("files", T.FileCount);
          ids("includes", T.Includes);
          ids("cycle", T.Cycle.Hops);
          ids("cuts", T.Cuts);
          if (T.Purpose.What == Idiom::Kind::Hub)
            J.number("hub", T.Purpose.Hub);
          J.attribute("deliberate", T.Purpose.What != Idiom::Kind::None);
        });
  });
}

void PageData::writeMaps() {
  auto WriteMap = [&](const MapRecord &Map) {
    J.text("file", printable(Report.Paths.display(Map.File)));
    J.attribute("reverse", Map.Reverse);
    J.attribute("assumed", Map.DirectionAssumed);
    J.attribute("realEdges", Map.RealEdges);
    J.attributeArray("nodes", [&] {
      for (const MapNode &N : Map.Nodes)
        J.array([&] {
          numbers({intern(N.Name), intern(N.Id)});
          index(In.ofMaps() ? N.Joined : N.Source);
          index(static_cast<uint32_t>(N.Direct));
          for (int32_t Side :
               {N.Drawn.Left, N.Drawn.Top, N.Drawn.Right, N.Drawn.Bottom})
            J.value(Side);
        });
    });
    J.attributeArray("edges", [&] {
      for (const MapEdge &E : Map.Edges)
        J.array([&] { numbers({E.From, E.To}); });
    });
  };
  J.attributeArray("maps", [&] {
    for (const MapRecord &Map : G.Maps)
      if (G.Files[Map.Site].Selected)
        J.object([&] { WriteMap(Map); });
  });
}

/// A kernel has tens of thousands of files behind each line.
constexpr size_t MostPayers = 1000, MostIndirectUsers = 100;

void PageData::writePlan(const CutPlan &Plan) {
  J.text("action", nameOf(Plan.Safe.What));
  J.text("advice", printable(describeAdvice(Plan)));
  J.text("reason", printable(Plan.Safe.Reason));
  J.number("net", Plan.Net.Bytes);
  J.attribute("isPublic", Plan.IsPublic);
  Diagnostic Cut;
  Cut.Edits = Plan.Safe.Edits;
  resolveFixes(Cut, G, Report.Disk, /*Thorough=*/true);
  J.attributeArray("edit", [&] { writeHunks(Cut.Fixes); });
  auto WriteUser = [&](FileId F, ArrayRef<UsedName> Names) {
    constexpr size_t MostNames = 8;
    J.array([&] {
      Location Use = Names.empty() ? Location() : Names[0].Use;
      numbers({F, Use.Line, internLine(Use), Names.size()});
      for (const UsedName &N : Names.take_front(MostNames))
        index(intern(N.Name));
    });
  };
  J.number("userCount", !Plan.Used.empty() + Plan.IndirectUsers.size());
  J.attributeArray("users", [&] {
    if (!Plan.Used.empty())
      WriteUser(G.Includes[Plan.Line].From, Plan.Used);
    for (const IndirectUser &L : ArrayRef<IndirectUser>(Plan.IndirectUsers)
                                     .take_front(MostIndirectUsers))
      WriteUser(L.File, L.Names);
  });
}

void PageData::writePayers(ArrayRef<FileId> Payers) {
  J.number("payerCount", Payers.size());
  J.attributeArray("payers", [&] {
    FileId Last = 0;
    for (FileId F : Payers.take_front(MostPayers)) {
      index(F - Last);
      Last = F;
    }
  });
}

void PageData::writeCosts() {
  std::vector<IncludeId> Lines;
  for (const LineCost &Cost : Priced.savers().take_front(Top))
    Lines.push_back(Cost.Line);
  std::vector<std::vector<FileId>> Payers = findPayers(Build, Lines);
  J.attributeObject("cost", [&] {
    J.text("total", describeTotal(Build, Priced.Total));
    J.text("blindSpot", describeBlindSpot(Build));
    J.attribute("headersAsUnits", Build.HeadersAsUnits);
    J.number("bytes", Priced.Total.Bytes);
    J.number("headerCount", Priced.Headers.size());
    J.attributeArray("headers", [&] {
      for (const HeaderCost &H :
           ArrayRef<HeaderCost>(Priced.Headers).take_front(Top))
        index(H.Header);
    });
    J.number("lineCount", Priced.savers().size());
    J.attributeArray("lines", [&] {
      for (size_t Row = 0; Row < Lines.size(); ++Row)
        J.object([&] {
          J.number("include", Lines[Row]);
          J.number("bytes", Priced.Lines[Row].Amount.Bytes);
          writePayers(Payers[Row]);
          if (Row < Plans.size())
            writePlan(Plans[Row]);
        });
    });
  });
}

void PageData::writePrecompiled() {
  J.objects("precompiled", Precompiled, [&](const PchPlan &Plan) {
    J.text("target", printable(Plan.Target));
    J.attribute("isCMake", Plan.IsCMake);
    J.attribute("isCxx", Plan.IsCxx);
    J.text("whyNone", printable(Plan.WhyNone));
    J.number("users", Plan.Users.size());
    J.number("read", Plan.ReadBytes);
    J.number("saved", Plan.SavedBytes);
    J.objects("headers", Plan.Headers, [&](const PchHeader &H) {
      J.text("name", printable(H.Spelling));
      J.number("units", H.Units);
      J.number("bytes", H.Bytes);
    });
    J.objects("skipped", Plan.Skipped, [&](const PchSkip &Skip) {
      J.number("file", G.Units[Skip.Unit].Main);
      J.text("reason", printable(Skip.Reason));
    });
  });
}

} // namespace

void writePageData(const PageInput &Input, raw_ostream &Out) {
  PageData(Input, Out).write();
}

} // namespace inclint
