#include "Structure/FanOut.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

std::vector<IncludeId>
distinctIncludes(const IncludeGraph &G, FileId F,
                 function_ref<bool(const Include &)> IsMuted) {
  std::vector<IncludeId> Distinct;
  llvm::SmallDenseSet<FileId, 64> Files;
  llvm::StringSet<> Spellings;
  const Include *Previous = nullptr;
  for (const Include &I : G.includesOf(F)) {
    // One directive may find different files in different units.
    bool Repeats =
        Previous && I.How != Via::Map && Previous->Where.Line == I.Where.Line;
    if (I.Doubt.Indirect || I.How == Via::Forced || (IsMuted && IsMuted(I)) ||
        Repeats)
      continue;
    Previous = &I;
    if (I.To != NoFile ? Files.insert(I.To).second
                       : Spellings.insert(I.Spelling).second)
      Distinct.push_back(G.idOf(I));
  }
  return Distinct;
}

} // namespace inclint
