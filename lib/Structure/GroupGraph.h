#ifndef INCLINT_STRUCTURE_GROUPGRAPH_H
#define INCLINT_STRUCTURE_GROUPGRAPH_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"

namespace inclint {

/// The graph between groups of files, such as components or directories.
struct GroupGraph {
  /// \p GroupOf gives the name of a file's group, or nothing to leave it out.
  /// Only the includes that label the edges of \p Files count.
  GroupGraph(const Digraph &Files, function_ref<StringRef(FileId)> GroupOf);

  /// The name of each node, sorted.
  std::vector<StringRef> Names;
  /// The node of each file, or Membership::None.
  std::vector<unsigned> Of;
  /// One edge for each pair of different groups; its label indexes Includes.
  Digraph Graph;
  /// The includes behind each edge.
  std::vector<std::vector<IncludeId>> Includes;
};

/// The name of the component of \p F; with no components configured, the
/// absolute path of its directory. Empty for a file that is in none, or is not
/// the project's.
StringRef componentOrDirectory(const IncludeGraph &G, const Config &Settings,
                               const Membership &Members, FileId F);

} // namespace inclint

#endif // INCLINT_STRUCTURE_GROUPGRAPH_H
