#include "Spelling/Respeller.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include <functional>

namespace inclint {

/// The directory from which \p Spelling leads to \p Target; empty if that is
/// not plain from the two.
static StringRef rootOf(StringRef Spelling, StringRef Target) {
  return hasTail(Target, Spelling) && Target.size() > Spelling.size() + 1
             ? Target.drop_back(Spelling.size() + 1)
             : "";
}

static StringRef searchedRootOf(const IncludeGraph &G, const Include &I) {
  bool WasSearched = (I.How == Via::SearchPath || I.How == Via::Inferred) &&
                     !G.Files[I.To].System;
  return WasSearched ? rootOf(I.Spelling, G.Files[I.To].Path) : "";
}

Respeller::Respeller(const IncludeGraph &G,
                     std::function<std::string(StringRef)> NewPathOf)
    : G(G), NewPathOf(std::move(NewPathOf)) {
  for (const Include &I : G.writtenIncludes())
    if (StringRef Root = searchedRootOf(G, I); !Root.empty())
      ++Roots[Root];
}

std::vector<StringRef> Respeller::roots() const {
  std::vector<StringRef> All(Roots.keys().begin(), Roots.keys().end());
  llvm::sort(All);
  return All;
}

/// The root above \p Target that \p Includer uses most. Failing that, the one
/// that the project does, if it is too common to belong to one of its parts.
std::string Respeller::bestRoot(FileId Includer, StringRef Target) const {
  llvm::StringMap<size_t> Own;
  for (const Include &I : includesOf(Includer))
    ++Own[searchedRootOf(G, I)];
  size_t Total = 0;
  for (const auto &Root : Roots)
    Total += Root.second;
  std::tuple<size_t, size_t, std::string> Best;
  for (const auto &Root : Roots)
    if (std::string New = NewPathOf(Root.first());
        isUnder(Target, New) &&
        (Own.count(Root.first()) || 2 * Root.second > Total))
      Best = std::max(Best, {Own.lookup(Root.first()), Root.second, New});
  return std::get<2>(Best);
}

std::string Respeller::spellFromIncluder(const Include &I, StringRef Includer,
                                         StringRef NewTarget) const {
  std::string Path = relativePath(NewTarget, parentPath(NewPathOf(Includer)));
  return "\"" +
         std::string(startsWith(I.Spelling, "./") && !startsWith(Path, "../")
                         ? "./"
                         : "") +
         Path + "\"";
}

std::string Respeller::spell(const Include &I, StringRef Includer,
                             StringRef OldTarget, StringRef NewTarget,
                             bool WasBeside) const {
  std::string Root = WasBeside ? "" : rootOf(I.Spelling, OldTarget).str();
  if (!Root.empty())
    Root = NewPathOf(Root);
  if (Root.empty() || !isUnder(NewTarget, Root)) {
    // A file that has never climbed with `..` does not start to.
    bool Climbs = llvm::any_of(includesOf(I.From), [](const Include &Other) {
      return startsWith(Other.Spelling, "../");
    });
    bool IsBelow = isUnder(NewTarget, parentPath(NewPathOf(Includer)));
    Root = WasBeside && (Climbs || IsBelow) ? "" : bestRoot(I.From, NewTarget);
  }
  if (Root.empty())
    return spellFromIncluder(I, Includer, NewTarget);
  StringRef Name = shortPath(NewTarget, Root);
  return (I.Form.Angled ? "<" + Name + ">" : "\"" + Name + "\"").str();
}

} // namespace inclint
