// Includes of files that are named to be compiled on their own.

#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"

namespace inclint {

void checkSourceInclude(PassContext &C) {
  for (const Include &I : C.Graph.writtenIncludes())
    if (I.To != I.From && kindOfFile(I.Spelling) == FileKind::Source &&
        C.judges(I))
      C.report(I, quote(I.Spelling) + " is a source file; compile it on its "
                                      "own, or rename it to '.inc'");
}

} // namespace inclint
