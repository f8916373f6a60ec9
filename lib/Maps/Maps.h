// The entry point from Doxygen maps into the graph.

#ifndef INCLINT_MAPS_MAPS_H
#define INCLINT_MAPS_MAPS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

/// A file that may hold maps.
struct MapInput {
  /// Absolute, and outlives the graph.
  StringRef Path;
  /// Named on the command line, so that not being a map is an error.
  bool Named = false;
  /// As for File.
  bool Own = false, Selected = false;
};

struct MapOptions {
  /// The project's root directory.
  StringRef Root;
  /// Take a map whose file name gives no direction as a reverse map.
  bool AssumeReverse = false;
};

/// Reads \p Inputs, which all differ, and appends their maps to \p G, which
/// holds the sources.
void addMaps(IncludeGraph &G, ArrayRef<MapInput> Inputs, const FileSystem &Disk,
             const MapOptions &Options, Problems &Errors);

} // namespace inclint

#endif // INCLINT_MAPS_MAPS_H
