#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"
#include <map>
#include <set>

namespace inclint {

static void writeInclude(JSONWriter &J, const IncludeGraph &G, const Include &I,
                         const Places &Paths) {
  J.text("from", Paths.display(G.Files[I.From].Path));
  J.textOrNull("to", I.To == NoFile ? "" : Paths.display(G.Files[I.To].Path));
  J.text("spelling", I.Spelling);
  J.attribute("angled", bool(I.Form.Angled));
  J.number("line", I.Where.Line);
  J.attribute("via", nameOf(I.How));
  if (I.Doubt.Generated)
    J.attribute("generated", true);
  if (I.isImport())
    J.attribute("import", true);
  J.textOrNull("condition", I.When ? describe(I.When) : "");
}

static void writeMap(JSONWriter &J, const MapRecord &Map, const Places &Paths) {
  static constexpr const char *DirectNames[] = {"no", "maybe", "yes"};
  J.text("file", Paths.display(Map.File));
  J.textOrNull("root", Map.root().Name);
  J.attribute("direction", Map.Reverse ? "reverse" : "forward");
  J.attribute("direction_assumed", Map.DirectionAssumed);
  J.attribute("real_edges", Map.RealEdges);
  J.objects("nodes", Map.Nodes, [&](const MapNode &N) {
    J.attribute("id", N.Id);
    J.textOrNull("name", N.Name);
    J.attribute("direct", DirectNames[static_cast<size_t>(N.Direct)]);
  });
  J.rows("edges", Map.Edges, [&](const MapEdge &E) {
    J.value(Map.Nodes[E.From].Id);
    J.value(Map.Nodes[E.To].Id);
  });
}

/// Writes what each file that is \p Shown provides and requires, by the names
/// of P1689.
static void writeModules(JSONWriter &J, const IncludeGraph &G,
                         const std::vector<bool> &Shown, const Places &Paths) {
  struct Entry {
    StringRef Provides;
    std::set<StringRef> Requires;
  };
  std::map<FileId, Entry> Files;
  for (const ModuleInterface &M : llvm::reverse(G.Interfaces))
    if (Shown[M.In])
      Files[M.In].Provides = M.Name;
  auto Require = [&](FileId F, const Include &I) {
    if (Shown[F] && I.Form.Module && !I.Form.Nameless)
      Files[F].Requires.insert(I.Spelling);
  };
  for (const Include &I : G.sourceIncludes())
    Require(I.From, I);
  for (const Unit &U : G.Units)
    for (IncludeId Id : U.Includes)
      Require(U.Main, G.Includes[Id]);
  J.objects("modules", Files, [&](const auto &File) {
    J.text("file", Paths.display(G.Files[File.first].Path));
    J.textOrNull("provides", File.second.Provides);
    J.texts("requires", File.second.Requires);
  });
}

void printGraphJSON(const IncludeGraph &G, const std::vector<bool> &Shown,
                    const Places &Paths, raw_ostream &Out) {
  JSONWriter J(Out);
  auto Files = llvm::make_filter_range(
      G.sources(), [&](const File &F) { return Shown[&F - G.Files.data()]; });
  auto Includes =
      llvm::make_filter_range(G.sourceIncludes(), [&](const Include &I) {
        return Shown[I.From] && (I.To == NoFile || Shown[I.To]);
      });
  auto Maps = llvm::make_filter_range(
      G.Maps, [&](const MapRecord &Map) { return G.Files[Map.Site].Selected; });
  J.document(Paths, [&] {
    J.objects("files", Files, [&](const File &F) {
      J.text("path", Paths.display(F.Path));
      J.number("bytes", F.Bytes);
    });
    J.objects("includes", Includes,
              [&](const Include &I) { writeInclude(J, G, I, Paths); });
    writeModules(J, G, Shown, Paths);
    J.objects("maps", Maps,
              [&](const MapRecord &Map) { writeMap(J, Map, Paths); });
  });
}

} // namespace inclint
