#include "Explore/View.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

static File::Role roleToShow(const IncludeGraph &G) {
  auto AnySelected = [&](File::Role Role) {
    return llvm::any_of(
        G.Files, [&](const File &F) { return F.Selected && F.Is == Role; });
  };
  return AnySelected(File::Role::Text) || !AnySelected(File::Role::Map)
             ? File::Role::Text
             : File::Role::MapNode;
}

View::View(const IncludeGraph &G) : View(G, roleToShow(G)) {}

View::View(const IncludeGraph &G, File::Role Of)
    : G(G), Of(Of), Graph(fileGraph(G)) {
  if (G.Maps.empty())
    return;
  Digraph Real = Graph.filtered([&](const Digraph::Edge &E) {
    return !G.Includes[E.Label].Doubt.Indirect;
  });
  FileId Searched = NoFile;
  std::vector<bool> Reached;
  Graph = Graph.filtered([&](const Digraph::Edge &E) {
    if (!holds(E.From) || !G.Includes[E.Label].Doubt.Indirect)
      return holds(E.From);
    if (std::exchange(Searched, E.From) != E.From)
      Reached = Real.reachableFrom(E.From);
    return !Reached[E.To];
  });
}

std::vector<FileId> View::selected() const {
  return G.filesWhere(
      [&](FileId F) { return G.Files[F].Selected && holds(F); });
}

} // namespace inclint
