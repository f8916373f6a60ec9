// The data is JSON, with rows as plain arrays to keep a large project's page
// small. Page/report.js names their columns.

#include "Report/HTMLReport.h"
#include "Analysis/Tangles.h"
#include "Basic/Text.h"
#include "Explore/Directories.h"
#include "Explore/LayerOrder.h"
#include "Report/CostFormat.h"
#include "Report/JSONWriter.h"
#include "Report/Snippet.h"
#include "Report/SourceCache.h"
#include "Report/TextFormat.h"
#include "llvm/ADT/MapVector.h"

namespace inclint {
namespace {

constexpr const char *Markup =
#include "Embedded/report.html.inc"
    ;
constexpr const char *Style =
#include "Embedded/report.css.inc"
    ;
constexpr const char *Script =
#include "Embedded/report.js.inc"
    ;

class DataWriter : PageInput {
public:
  DataWriter(const PageInput &Input, raw_ostream &Out)
      : PageInput(Input), In(Build.In), G(In.G), J(Out, /*Indent=*/0),
        Sources(Report.Disk) {}

  void write();

private:
  void text(StringRef Text) { J.text(printable(Text)); }
  /// NoFile and Membership::None become -1.
  void index(uint32_t Value) { J.value(static_cast<int32_t>(Value)); }
  void numbers(std::initializer_list<uint64_t> Values) {
    for (uint64_t Value : Values)
      J.value(static_cast<int64_t>(Value));
  }
  void ids(StringRef Key, ArrayRef<uint32_t> Values) {
    J.attributeArray(
        Key, [&] { llvm::for_each(Values, [&](uint32_t Id) { index(Id); }); });
  }
  /// The place of \p Text in the page's table of strings.
  uint32_t intern(const std::string &Text) {
    return Strings.insert({Text, Strings.size()}).first->second;
  }

  void writeRemark(const Location &Loc, StringRef Message, bool WithLine);
  void writeFindings();
  GroupGraph findGroups();
  void writeGroups(const GroupGraph &Groups);
  void writeFiles(const GroupGraph &Groups);
  void writeIncludes();
  void writeTangles();
  void writeCosts();

  const View &In;
  const IncludeGraph &G;
  JSONWriter J;
  SourceCache Sources;
  llvm::MapVector<std::string, uint32_t, std::map<std::string, unsigned>>
      Strings;
};

void DataWriter::writeRemark(const Location &Loc, StringRef Message,
                             bool WithLine) {
  J.array([&] {
    text(Report.Paths.display(Loc.File));
    numbers({Loc.Line, Loc.Column});
    text(Message);
    std::optional<StringRef> Line =
        WithLine ? Sources.lineAt(Loc) : std::nullopt;
    text(Line ? Snippet(*Line, Loc).Text : "");
  });
}

void DataWriter::writeFindings() {
  for (const Diagnostic &D : Report.List)
    J.array([&] {
      text(infoOf(D.Id).Name);
      text(nameOf(D.Level));
      writeRemark(D.Loc, D.Message, true);
      for (const Note &N : D.Notes)
        writeRemark(N.Loc, N.Message, false);
    });
}

/// The layers, and the components of what is in none; with neither,
/// directories.
GroupGraph DataWriter::findGroups() {
  constexpr size_t MostDirectories = 40;
  std::vector<FileId> Own;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (In.holds(F) && G.Files[F].Own)
      Own.push_back(F);
  std::vector<StringRef> NameOf(G.Files.size());
  bool Configured = !Settings.Layers.empty() || !Settings.Components.empty();
  if (!Configured)
    NameOf = foldToDirectories(G, Own, MostDirectories);
  for (FileId F = 0; Configured && F < G.Files.size(); ++F) {
    if (unsigned C = Members.componentOf(F); C != Membership::None)
      NameOf[F] = Settings.Components[C].Name;
    if (unsigned L = Members.layerOf(F); L != Membership::None)
      NameOf[F] = Settings.Layers[L].Files.Text;
  }
  J.text("grouping", !Settings.Layers.empty() ? "layers"
                     : Configured             ? "components"
                                              : "directories");
  return {In.Graph, [&](FileId F) { return In.holds(F) ? NameOf[F] : ""; }};
}

void DataWriter::writeGroups(const GroupGraph &Groups) {
  std::vector<unsigned> Level(Groups.Names.size(), Membership::None);
  for (const Layer &L : Settings.Layers)
    if (auto Node = llvm::find(Groups.Names, L.Files.Text);
        Node != Groups.Names.end())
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
}

void DataWriter::writeFiles(const GroupGraph &Groups) {
  std::vector<HeaderCost> CostOf(G.Files.size());
  for (const HeaderCost &H : Priced.Headers)
    CostOf[H.Header] = H;
  // Every FileId has a row, as a map is the site of its includes.
  for (FileId F = 0; F < G.Files.size(); ++F)
    J.array([&] {
      text(Report.Paths.display(G.Files[F].Path));
      index(Groups.Of[F]);
      numbers({In.holds(F), Build.Bytes[F], CostOf[F].Units, CostOf[F].Bytes,
               CostOf[F].Files});
    });
}

void DataWriter::writeIncludes() {
  std::vector<bool> Shown = Offending;
  for (const Digraph::Edge &E : In.Graph.edges())
    Shown[E.Label] = true;
  // A row is found by its IncludeId; that of an include not shown is empty.
  for (const Include &I : G.Includes)
    J.array([&] {
      if (!In.holds(I.From) || (I.To != NoFile && !Shown[G.idOf(I)]))
        return;
      std::string Remark = I.To == NoFile         ? nameOf(I.How).str()
                           : I.Doubt.Indirect     ? "perhaps not directly"
                           : I.How == Via::Forced ? "by a compiler flag"
                                                  : "";
      if (I.When)
        Remark += (Remark.empty() ? "if " : ", if ") + describe(I.When);
      index(I.From);
      index(I.To);
      numbers({I.Site, I.Where.Line, Offending[G.idOf(I)], intern(Remark)});
      if (I.To == NoFile)
        index(intern(nameOfTarget(G, I, "")));
    });
}

void DataWriter::writeTangles() {
  auto IsSelected = [&](const Include &I) -> unsigned {
    return G.Files[I.Site].Selected;
  };
  for (const Tangle &T : findTangles(G, In.Graph, IsSelected).All)
    if (llvm::any_of(T.Includes,
                     [&](IncludeId Id) { return IsSelected(G.Includes[Id]); }))
      J.object([&] {
        J.number("files", T.FileCount);
        ids("includes", T.Includes);
        ids("cycle", T.Cycle.Hops);
        ids("cuts", T.Cuts);
      });
}

void DataWriter::writeCosts() {
  J.text("total", describeTotal(Build, Priced.Total));
  J.attribute("sized", Priced.Total.Bytes != 0);
  J.attributeArray("headers", [&] {
    for (const HeaderCost &H :
         ArrayRef<HeaderCost>(Priced.Headers).take_front(Top))
      index(H.Header);
  });
  J.attributeArray("lines", [&] {
    for (const LineCost &Cost :
         ArrayRef<LineCost>(Priced.Lines).take_front(Top))
      if (Cost.Amount.Files)
        J.array([&] {
          numbers({Cost.Line, Cost.Amount.Units, Cost.Amount.Bytes,
                   Cost.Amount.Files});
        });
  });
}

void DataWriter::write() {
  std::string Summary;
  llvm::raw_string_ostream Stream(Summary);
  printSummary(Report, Stream);
  J.object([&] {
    J.text("project", printable(Title));
    J.text("summary", Stream.str());
    J.attributeArray("findings", [&] { writeFindings(); });
    GroupGraph Groups = findGroups();
    writeGroups(Groups);
    J.attributeArray("files", [&] { writeFiles(Groups); });
    J.attributeArray("includes", [&] { writeIncludes(); });
    J.attributeArray("tangles", [&] { writeTangles(); });
    J.attributeObject("cost", [&] { writeCosts(); });
    J.attributeArray("strings", [&] {
      for (const auto &Entry : Strings)
        text(Entry.first);
    });
  });
}

} // namespace

void printHTMLReport(const PageInput &Input, raw_ostream &Out) {
  std::string Data;
  llvm::raw_string_ostream Stream(Data);
  DataWriter(Input, Stream).write();

  StringRef Rest = Markup;
  auto CopyUpTo = [&](StringRef Slot) {
    Out << Rest.split(Slot).first;
    Rest = Rest.split(Slot).second;
  };
  CopyUpTo("/* report.css */");
  Out << Style;
  CopyUpTo("\"the data\"");
  // With no `<`, nothing in the data can end its element.
  for (char C : Stream.str())
    C == '<' ? Out << "\\u003c" : Out << C;
  CopyUpTo("/* report.js */");
  Out << Script << Rest;
}

} // namespace inclint
