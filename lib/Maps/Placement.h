// Works out which file each node of a set of maps stands for.

#ifndef INCLINT_MAPS_PLACEMENT_H
#define INCLINT_MAPS_PLACEMENT_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/SourceIndex.h"
#include "System/FileSystem.h"

namespace inclint::maps {

/// The maps of one Doxygen output directory, while they join the graph.
struct SetInProgress {
  StringRef Directory;
  std::vector<MapRecord *> Maps;
  /// For each map, the file of each node; NoFile for one without a link.
  std::vector<std::vector<FileId>> FileOf;
};

/// Appends a File to \p G for each distinct file in \p Set, fills in
/// Set.FileOf, and ties nodes to the sources.
MapSet placeNodes(SetInProgress &Set, IncludeGraph &G,
                  const SourceIndex &Sources, const FileSystem &Disk,
                  StringRef ProjectRoot, Arena &Memory);

/// Appends a File for a node that \p Map shows. \p Path may be only a name.
FileId addNodeFile(IncludeGraph &G, const MapRecord &Map, StringRef Path);

/// What stands for the path of \p N, which has no name. \p Map shows it, and is
/// one of G.Maps.
StringRef placeholderFor(const IncludeGraph &G, const MapRecord &Map,
                         const MapNode &N, Arena &Memory);

/// The directory that Doxygen wrote the map at \p Path to, above those that
/// CREATE_SUBDIRS adds.
StringRef outputDirectory(StringRef Path);

} // namespace inclint::maps

#endif // INCLINT_MAPS_PLACEMENT_H
