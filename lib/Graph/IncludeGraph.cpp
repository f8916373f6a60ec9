#include "Graph/IncludeGraph.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"

namespace inclint {

const FileFacts File::NoFacts;

StringRef nameOf(Via V) {
  static constexpr const char *Names[] = {
      "relative", "search-path", "inferred",  "forced",    "map",
      "module",   "external",    "ambiguous", "unresolved"};
  return Names[static_cast<size_t>(V)];
}

const Unit *IncludeGraph::unitAfter(IncludeId Hop, const Unit *In) const {
  const Include &I = Includes[Hop];
  if (I.How != Via::Module || !In)
    return In;
  const ModuleInterface &Target = *llvm::partition_point(
      Interfaces, [&](const ModuleInterface &M) { return M.In < I.To; });
  return Target.BuiltBy ? &Units[*Target.BuiltBy] : nullptr;
}

bool IncludeGraph::runsChain(const Unit &In, ArrayRef<IncludeId> Hops) const {
  const Unit *Now = &In;
  for (IncludeId Hop : Hops) {
    if (Now && !Now->holds(Hop))
      return false;
    Now = unitAfter(Hop, Now);
  }
  return true;
}

std::string IncludeGraph::targetOf(const Include &I) const {
  // A system header's path differs between machines; its spelling does not.
  if (I.To != NoFile && !Files[I.To].System)
    return Files[I.To].Path.str();
  return (I.Form.Angled ? "<" + I.Spelling + ">" : "\"" + I.Spelling + "\"")
      .str();
}

Key IncludeGraph::keyOf(const Include &I) const {
  return {Files[I.Site].Path, targetOf(I)};
}

std::string nameOfTarget(const IncludeGraph &G, const Include &I,
                         StringRef Directory) {
  if (I.To != NoFile && !G.Files[I.To].System)
    return shortPath(G.Files[I.To].Path, Directory).str();
  return (I.Form.Angled ? "<" + I.Spelling + ">" : Twine(I.Spelling)).str();
}

} // namespace inclint
