// The steps by which a set of maps joins the graph, in their order.

#ifndef INCLINT_MAPS_PLACEMENT_H
#define INCLINT_MAPS_PLACEMENT_H

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "System/FileSystem.h"

namespace inclint::maps {

/// The maps of one Doxygen output directory, while they join the graph.
struct SetInProgress {
  StringRef Directory;
  std::vector<MapRecord *> Maps;
  IncludeGraph &G;
  const FileSystem &Disk;
  StringRef ProjectRoot;
  Arena &Memory;

  /// Appends a File for a node that \p Map shows. \p Path may be only a name.
  FileId addNodeFile(const MapRecord &Map, StringRef Path) const;
  /// What stands for the path of \p N, which has no name. \p Map shows it.
  StringRef placeholderFor(const MapRecord &Map, const MapNode &N) const;
};

/// Appends a File to the graph for each distinct file in \p Set, and ties nodes
/// to those and to the sources.
MapSet placeNodes(const SetInProgress &Set, const PathIndex &Sources);

/// The directory that Doxygen wrote the map at \p Path to, above those that
/// CREATE_SUBDIRS adds.
StringRef outputDirectory(StringRef Path);

/// Where a root includes a header that its map lacks, reads both: a `cond`
/// command may hide the include, and a `file` command documents a header that
/// is newer than the maps.
void readCommands(const SetInProgress &Set, MapSet &Result);

/// Sets MapNode::ByImport in the maps of \p Set, whose nodes are placed.
void markImports(const SetInProgress &Set);

/// Appends to the graph the includes that the maps of \p Set show between their
/// files, which are its last: one for each pair, however many maps show it.
void joinMaps(const SetInProgress &Set);

} // namespace inclint::maps

#endif // INCLINT_MAPS_PLACEMENT_H
