// One finding for each file, since one careless copy leaves text on many lines.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/MapRecord.h"
#include "Passes/Passes.h"

namespace inclint {

void checkMapStrayText(PassContext &C) {
  for (const MapRecord &Map : C.Graph.Maps) {
    if (!Map.StrayLines || !C.Graph.Files[Map.Site].Own)
      continue;
    std::string Extent =
        Map.StrayLines > 1 ? " (" + countOf(Map.StrayLines, "line") + ")" : "";
    C.report(Location(Map.File, Map.StrayText), "text",
             "text around the map is not part of it" + Extent);
  }
}

} // namespace inclint
