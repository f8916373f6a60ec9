// Builds the include graph from source files.

#ifndef INCLINT_FRONTEND_SOURCES_H
#define INCLINT_FRONTEND_SOURCES_H

#include "Basic/Parallel.h"
#include "Frontend/Discovery.h"
#include "Frontend/SourceReader.h"

namespace inclint {

/// The files of one run, and the graph of them. The graph points into this.
class Sources {
public:
  Sources(const FileSystem &Disk, const Config &Settings)
      : Tree(Disk), Settings(Settings) {}

  FileTree Tree;
  const Config &Settings;
  DiscoveryOptions Scope;
  Discovered Walk;
  PerWorker<SourceReader> Readers;

  IncludeGraph Graph;
  /// The node of each file that this class added to Graph.
  std::vector<Node *> Nodes;

  /// Gives \p Entry a place in the graph, without includes, if it has none.
  FileId add(Node &Entry);

  /// Copies what was read of the file \p Id to the graph, less its includes.
  void describe(FileId Id);

  /// Reports the files that are selected or reached, and could not be read
  /// whole.
  void reportFailures(Problems &Errors) const;
};

struct TreeOptions {
  PreprocessorFlags Flags;
  /// Returns an earlier scan of a file that has not changed since, or null.
  function_ref<const ScannedFile *(const Node &)> Reuse;
};

/// Tree mode: adds the discovered sources that are not in the graph yet, \p
/// Named, and all that they include.
void addTree(Sources &All, ArrayRef<Node *> Named, const TreeOptions &Options);

} // namespace inclint

#endif // INCLINT_FRONTEND_SOURCES_H
