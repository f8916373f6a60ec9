#include "Graph/IncludeGraph.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"

namespace inclint {

const FileFacts File::NoFacts;

StringRef nameOf(Via V) {
  static constexpr const char *Names[] = {
      "relative", "search-path", "inferred",  "forced",     "map",
      "module",   "external",    "ambiguous", "unresolved", "not-searched"};
  return Names[static_cast<size_t>(V)];
}

std::string delimit(StringRef Name, bool Angled) {
  return (Angled ? "<" + Name + ">" : "\"" + Name + "\"").str();
}

SmallVector<const Include *, 32> IncludeGraph::allIncludesOf(FileId F) const {
  SmallVector<const Include *, 32> All;
  auto Taken = llvm::make_pointer_range(includesOf(F));
  auto Untaken = llvm::make_pointer_range(Files[F].Untaken);
  std::merge(Taken.begin(), Taken.end(), Untaken.begin(), Untaken.end(),
             std::back_inserter(All), [](const Include *A, const Include *B) {
               return A->Where.Line < B->Where.Line;
             });
  return All;
}

PathIndex
IncludeGraph::indexSources(function_ref<bool(const File &)> Keep) const {
  std::vector<StringRef> Paths;
  for (const File &F : sources())
    Paths.push_back(Keep(F) ? F.Path : "");
  return PathIndex(std::move(Paths));
}

const Unit *IncludeGraph::unitAfter(IncludeId Hop, const Unit *In) const {
  const Include &I = Includes[Hop];
  if (I.How != Via::Module || !In)
    return In;
  const ModuleInterface &Target = *llvm::partition_point(
      Interfaces, [&](const ModuleInterface &M) { return M.In < I.To; });
  assert(Target.In == I.To && "an import leads to an interface");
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
  return I.delimited();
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
