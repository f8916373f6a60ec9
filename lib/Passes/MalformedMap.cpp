// Reports what the reader of maps found: one defect for each fault.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Passes/Passes.h"
#include <map>

namespace inclint {

void checkMalformedMap(PassContext &C) {
  constexpr size_t MostInFile = 100;
  std::map<FileId, std::vector<const MapDefect *>> ByFile;
  for (const MapRecord &Map : C.Graph.Maps)
    if (C.Graph.Files[Map.Site].Own)
      llvm::append_range(ByFile[Map.Site],
                         llvm::make_pointer_range(Map.Defects));
  for (const auto &[Site, All] : ByFile) {
    StringRef Path = C.Graph.Files[Site].Path;
    for (const MapDefect *Defect : ArrayRef(All).take_front(MostInFile)) {
      Diagnostic &D =
          C.report({Path, Defect->Where}, Defect->Message, Defect->Message);
      if (!Defect->Note.empty())
        D.note({Path, Defect->Other}, Defect->Note);
    }
    if (All.size() > MostInFile)
      C.Found.back().note({Path, All[MostInFile]->Where},
                          countOf(All.size() - MostInFile, "more fault") +
                              " in this file not shown");
  }
}

} // namespace inclint
