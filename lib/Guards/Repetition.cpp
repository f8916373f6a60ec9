#include "Guards/Repetition.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

std::vector<bool> findRepeatedFiles(const IncludeGraph &G) {
  std::vector<bool> Repeated(G.Files.size());
  std::vector<const Include *> Last(G.Files.size());
  for (const Include &I : G.writtenIncludes()) {
    if (I.To == NoFile)
      continue;
    const Include *Earlier = std::exchange(Last[I.To], &I);
    bool Twice = Earlier && Earlier->From == I.From &&
                 (!I.When || isWithin(I.When, Earlier->When));
    // With only includes between the two, the second is a slip.
    if ((Twice &&
         I.Where.Line - Earlier->Where.Line != G.idOf(I) - G.idOf(*Earlier)) ||
        I.From == I.To || I.Form.Computed || I.Form.Parameterised)
      Repeated[I.To] = true;
  }
  return Repeated;
}

} // namespace inclint
