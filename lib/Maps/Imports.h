#ifndef INCLINT_MAPS_IMPORTS_H
#define INCLINT_MAPS_IMPORTS_H

#include "Graph/IncludeGraph.h"
#include "Maps/Placement.h"
#include "System/FileSystem.h"

namespace inclint::maps {

/// Sets MapNode::ByImport in the maps of \p Set, whose nodes are placed.
void markImports(const SetInProgress &Set, const IncludeGraph &G,
                 const FileSystem &Disk);

} // namespace inclint::maps

#endif // INCLINT_MAPS_IMPORTS_H
