#ifndef INCLINT_COST_WORKLOAD_H
#define INCLINT_COST_WORKLOAD_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// What a build would read: the units that cost is summed over.
struct Workload {
  /// The units are the selected sources. With none, they are all the project's
  /// sources, and failing those, its selected headers. If \p WholeProject, the
  /// compiler's units all count, wherever their files are.
  Workload(const View &In, bool WholeProject);

  struct Root {
    FileId Main;
    /// Null outside compiled mode.
    const Unit *Compiled;

    bool runs(IncludeId I) const { return !Compiled || Compiled->holds(I); }
  };

  /// Whether the lines of \p F are the user's to cut.
  bool lists(FileId F) const {
    return OnlySelected ? In.G.Files[F].Selected : In.G.Files[F].Own;
  }

  const View &In;
  /// That of In, less imports, for which a unit reads no text.
  Digraph Graph;
  std::vector<Root> Units;
  /// The size of each file. A map's node has that of its source, if any.
  std::vector<uint64_t> Bytes;
  bool HeadersAsUnits = false;

private:
  bool OnlySelected = false;
};

} // namespace inclint

#endif // INCLINT_COST_WORKLOAD_H
