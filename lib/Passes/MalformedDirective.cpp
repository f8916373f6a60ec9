// Reports what the parser could make no sense of.

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/Fixtures.h"

namespace inclint {

/// `.inc`, `.def` and `.m` also belong to make, assemblers and Octave, where
/// `# if you like` is a comment. Such a file must show that it is C.
static bool isEvidentlyC(const PassContext &C, FileId F,
                         std::vector<bool> &Included) {
  const File &Entry = C.Graph.Files[F];
  if ((Entry.Kind != FileKind::Fragment && !endsWith(Entry.Path, ".m")) ||
      Entry.Compiled ||
      llvm::any_of(C.Graph.includesOf(F),
                   [](const Include &I) { return !I.Form.Computed; }))
    return true;
  if (Included.empty()) {
    Included.resize(C.Files.size());
    for (const Digraph::Edge &E : C.Files.edges())
      Included[E.To] = true;
  }
  return Included[F];
}

void checkMalformedDirective(PassContext &C) {
  // A file of junk has no end of these.
  constexpr size_t MostInFile = 20;
  std::vector<bool> Included;
  // It is not by a slip that several tests do not compile.
  auto IsTest = [&](const File &F) {
    return !F.Defects.empty() && F.Own && !F.Compiled &&
           !testPartOf(F.Path, C.Root).empty();
  };
  auto Tests = llvm::count_if(C.Graph.sources(), IsTest);
  for (FileId F : C.Graph.sourceIds()) {
    const File &Entry = C.Graph.Files[F];
    if (Entry.Defects.empty() || !Entry.Own || !isEvidentlyC(C, F, Included))
      continue;
    bool IsMeant =
        isMeantToFail(*C.Around, F, C.Root) || (Tests >= 3 && IsTest(Entry));
    for (const Defect &D : Entry.Defects.take_front(MostInFile))
      C.report({Entry.Path, D.Where}, "directive", D.Message).Mild = IsMeant;
    if (Entry.Defects.size() > MostInFile)
      C.Found.back().note({Entry.Path, Entry.Defects[MostInFile].Where},
                          countOf(Entry.Defects.size() - MostInFile,
                                  "more malformed directive") +
                              " in this file not shown");
  }
}

} // namespace inclint
