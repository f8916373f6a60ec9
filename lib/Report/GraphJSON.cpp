#include "Report/GraphJSON.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"
#include "Report/JSONWriter.h"
#include "Report/MapJSON.h"
#include "Report/ModuleJSON.h"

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

void printGraphJSON(const IncludeGraph &G, const std::vector<bool> &Shown,
                    const Places &Paths, raw_ostream &Out) {
  JSONWriter J(Out);
  J.document(Paths, [&] {
    J.attributeArray("files", [&] {
      for (FileId F : G.sourceIds())
        if (Shown[F])
          J.object([&] {
            J.text("path", Paths.display(G.Files[F].Path));
            J.number("bytes", G.Files[F].Bytes);
          });
    });
    J.attributeArray("includes", [&] {
      for (const Include &I : G.sourceIncludes())
        if (Shown[I.From] && (I.To == NoFile || Shown[I.To]))
          J.object([&] { writeInclude(J, G, I, Paths); });
    });
    writeModulesJSON(J, G, Shown, Paths);
    writeMapsJSON(J, G, Paths);
  });
}

} // namespace inclint
