// Reports what the reader of maps found: one defect for each fault.

#include "Passes/Passes.h"

namespace inclint {

void checkMalformedMap(PassContext &C) {
  for (const MapRecord &Map : C.Graph.Maps) {
    if (!C.Graph.Files[Map.Site].Own)
      continue;
    for (const MapDefect &Defect : Map.Defects) {
      Diagnostic &D = C.report(Location(Map.File, Defect.Where), Defect.Message,
                               Defect.Message);
      if (!Defect.Note.empty())
        D.note({Map.File, Defect.Other}, Defect.Note);
    }
  }
}

} // namespace inclint
