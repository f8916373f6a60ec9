// Which files may read which, under any macros and search path.

#ifndef INCLINT_PROJECT_READERS_H
#define INCLINT_PROJECT_READERS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/PathIndex.h"
#include "Graph/IncludeGraph.h"
#include "Project/Affected.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct PossibleInclude;

/// The files of a graph, and those that only a change or a branch that is off
/// brings in. The first nodes are the graph's FileIds.
class Readers {
public:
  explicit Readers(const ProjectVersion &State);

  /// Takes \p Path, and all that is under it or that it links to, as changed.
  void markChanged(StringRef Path);
  /// The same for a real path, less what follows from its name.
  void markUnder(StringRef Real);
  /// Finds who may read what. Call it once, after marking.
  void link();
  /// Fills in the sources of \p Result, which has the changed files.
  void report(Affected &Result) const;

private:
  uint32_t nodeAt(StringRef Path);
  void readPossibleIncludes();
  void linkByName(uint32_t From, StringRef Name, bool OnlyAbsent);
  void linkPossible(uint32_t From, const PossibleInclude &Possible);

  const ProjectVersion &State;
  const IncludeGraph &G;
  llvm::StringMap<uint32_t> Nodes;
  std::vector<StringRef> Paths;
  /// A path by which an include may reach a node. If it is not absolute, it may
  /// be in any directory.
  struct Alias {
    std::string Path;
    uint32_t Node;
    /// No search finds it now, though one did or will: it is gone, is a link
    /// that may have led elsewhere, or is yet to be generated.
    bool IsAbsent = false;
  };
  std::vector<Alias> Aliases;
  /// Of Aliases, once they are complete.
  PathIndex Index;
  /// Each reader and a name whose file is in doubt.
  std::vector<std::pair<uint32_t, std::string>> Doubtful;
  /// From the file that is read to its reader.
  std::vector<Digraph::Edge> Edges;
  std::vector<uint32_t> Changed;
  std::vector<std::pair<uint32_t, Span>> Computed;
};

} // namespace inclint

#endif // INCLINT_PROJECT_READERS_H
