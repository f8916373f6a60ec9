#ifndef INCLINT_EXPLORE_VIEW_H
#define INCLINT_EXPLORE_VIEW_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// The sources of a graph, or else its maps. The two tell of the same files, so
/// a question put to both at once would count those twice.
struct View {
  /// The maps only if they are all that is selected.
  explicit View(const IncludeGraph &G);
  View(const IncludeGraph &G, File::Role Of);

  bool ofMaps() const { return Of == File::Role::MapNode; }
  bool holds(FileId F) const { return G.Files[F].Is == Of; }
  std::vector<FileId> selected() const;

  const IncludeGraph &G;
  File::Role Of;
  /// As fileGraph(). An indirect edge of a map is left out if direct ones lead
  /// to the same file.
  Digraph Graph;
};

} // namespace inclint

#endif // INCLINT_EXPLORE_VIEW_H
