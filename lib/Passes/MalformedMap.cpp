// Reports what the reader of maps found: one defect for each fault.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/MapRecord.h"
#include "Passes/Passes.h"

namespace inclint {

void checkMalformedMap(PassContext &C) {
  constexpr size_t MostInFile = 100;
  // The maps of one file stand together.
  for (ArrayRef<MapRecord> Rest = C.Graph.Maps; !Rest.empty();) {
    ArrayRef<MapRecord> Maps = Rest.take_while(
        [&](const MapRecord &Map) { return Map.Site == Rest[0].Site; });
    Rest = Rest.drop_front(Maps.size());
    if (!C.Graph.Files[Maps[0].Site].Own)
      continue;
    size_t Count = 0;
    Location FirstHidden;
    for (const MapRecord &Map : Maps) {
      for (const MapDefect &Defect : Map.Defects) {
        Location Where(Map.File, Defect.Where);
        if (Count == MostInFile)
          FirstHidden = Where;
        if (++Count > MostInFile)
          continue;
        Diagnostic &D = C.report(Where, Defect.Message, Defect.Message);
        if (!Defect.Note.empty())
          D.note({Map.File, Defect.Other}, Defect.Note);
      }
    }
    if (Count > MostInFile)
      C.Found.back().note(FirstHidden,
                          countOf(Count - MostInFile, "more fault") +
                              " in this file not shown");
  }
}

} // namespace inclint
