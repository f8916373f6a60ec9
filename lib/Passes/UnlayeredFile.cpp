// A file in no layer may include anything, so a new directory would escape the
// layers unnoticed.

#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"

namespace inclint {

void checkUnlayeredFile(PassContext &C) {
  if (C.Settings.Layers.empty())
    return;
  for (FileId F : C.Graph.sourceIds())
    if (const File &Entry = C.Graph.Files[F];
        Entry.Own && C.Members.layerOf(F) == Membership::None)
      C.report({Entry.Path, {1, 1, 0}}, "layer",
               C.name(F) + " is in none of the layers");
}

} // namespace inclint
