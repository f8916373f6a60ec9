// Only a build system knows which of several interfaces of one name an import
// means. Those that are compiled are preferred, then those whose conditions can
// hold with the import's, then the nearest. An import leads to all that remain.

#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/Sources.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

static SmallVector<FileId, 1>
chooseProviders(const IncludeGraph &G, const Include &I,
                ArrayRef<const ModuleInterface *> All) {
  SmallVector<FileId, 1> Best;
  std::tuple<bool, bool, size_t> BestRank;
  for (const ModuleInterface *M : All) {
    const File &F = G.Files[M->In];
    // A build may list the standard library's own sources.
    if (isStandardModule(M->Name) && !F.Own)
      continue;
    std::tuple Rank(F.Compiled, F.Compiled || canHoldTogether(I.When, M->When),
                    sharedDirectories(F.Path, G.Files[I.From].Path));
    if (Rank > BestRank)
      Best.clear();
    if (Rank >= BestRank && (Best.empty() || Best.back() != M->In)) {
      Best.push_back(M->In);
      BestRank = Rank;
    }
  }
  return Best;
}

/// Appends \p I to \p Out, once for each file that it leads to.
static void link(const IncludeGraph &G, Include I,
                 ArrayRef<const ModuleInterface *> Providers,
                 std::vector<Include> &Out) {
  const File &From = G.Files[I.From];
  SmallVector<FileId, 1> Chosen = chooseProviders(G, I, Providers);
  I.Doubt = {};
  if (Chosen.empty()) {
    // Another library may provide a module, but no part of the unit's own.
    bool IsOwn = I.Form.Nameless || I.Form.Implicit || I.Spelling.contains(':');
    I.How = IsOwn ? Via::Unresolved : Via::External;
    return Out.push_back(I);
  }
  I.How = Via::Module;
  // A header that stands in for a module imports it, unless the module itself
  // is what includes the header.
  I.Doubt.Unproven = I.When && !From.Compiled && From.Kind != FileKind::Source;
  for (FileId To : Chosen) {
    I.To = To;
    Out.push_back(I);
  }
}

void linkModules(IncludeGraph &G) {
  llvm::stable_sort(G.Interfaces,
                    [](const ModuleInterface &A, const ModuleInterface &B) {
                      return A.In < B.In;
                    });
  if (llvm::none_of(G.Includes, [](const Include &I) { return I.Form.Module; }))
    return;
  llvm::StringMap<std::vector<const ModuleInterface *>> ByName;
  for (const ModuleInterface &M : G.Interfaces)
    ByName[M.Name].push_back(&M);

  std::vector<Include> Linked;
  // Where each include went, and one more for the end.
  std::vector<IncludeId> Moved;
  for (const Include &I : G.Includes) {
    Moved.push_back(Linked.size());
    if (I.Form.Module)
      link(G, I, ByName[I.Form.Nameless ? "" : I.Spelling], Linked);
    else
      Linked.push_back(I);
  }
  Moved.push_back(Linked.size());
  G.Includes = std::move(Linked);
  for (File &F : G.Files) {
    F.FirstInclude = Moved[F.FirstInclude];
    F.EndInclude = Moved[F.EndInclude];
  }
  for (Unit &U : G.Units)
    for (IncludeId Old : std::exchange(U.Includes, {}))
      llvm::append_range(U.Includes, llvm::seq(Moved[Old], Moved[Old + 1]));
}

} // namespace inclint
