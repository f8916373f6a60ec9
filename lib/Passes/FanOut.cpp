// Counts each file's distinct direct includes, and reports the first past the
// limit.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/FileSizes.h"

namespace inclint {

void checkFanOut(PassContext &C) {
  std::vector<const Limit *> Limits = C.Members.limitsOn(Measure::FanOut);
  for (FileId F = 0; F < C.Graph.Files.size(); ++F) {
    const File &Entry = C.Graph.Files[F];
    const Limit *Set = Limits.empty() ? nullptr : Limits[F];
    uint64_t Most = Set ? Set->Most : DefaultFanOut;
    if (Entry.EndInclude - Entry.FirstInclude <= Most ||
        (!Set && (Entry.Kind == FileKind::Source || !Entry.Facts->HasCode)))
      continue;
    std::vector<IncludeId> Distinct = distinctIncludes(
        C.Graph, F, [&](const Include &I) { return C.isMuted(I); });
    if (Distinct.size() <= Most || !C.judges(C.Graph.Includes[Distinct[Most]]))
      continue;
    Diagnostic &D = C.report(
        C.Graph.locationOf(Distinct[Most]), keyOf(Measure::FanOut),
        C.name(F) + " has " + countOf(Distinct.size(), "direct include") +
            ", more than the " + (Set ? "" : "default ") + "limit of " +
            Twine(Most));
    D.Keys[0].Count = Distinct.size();
    D.Hops = std::move(Distinct);
    D.Mild = !Set;
    if (Set)
      C.noteLimit(D, *Set);
  }
}

} // namespace inclint
