// The Doxygen commands in sources that decide what a map shows.

#ifndef INCLINT_MAPS_COMMANDS_H
#define INCLINT_MAPS_COMMANDS_H

#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/Placement.h"
#include "System/FileSystem.h"

namespace inclint::maps {

/// Where a root includes a header that its map lacks, reads both: a `cond`
/// command may hide the include, and a `file` command documents a header that
/// is newer than the maps.
void readCommands(const SetInProgress &Set, const IncludeGraph &G,
                  const FileSystem &Disk, MapSet &Result);

} // namespace inclint::maps

#endif // INCLINT_MAPS_COMMANDS_H
