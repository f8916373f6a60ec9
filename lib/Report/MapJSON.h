#ifndef INCLINT_REPORT_MAPJSON_H
#define INCLINT_REPORT_MAPJSON_H

#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"
#include "Report/JSONWriter.h"

namespace inclint {

/// Writes the attribute "maps" of `graph --format=json`: the selected maps.
void writeMapsJSON(JSONWriter &J, const IncludeGraph &G, const Places &Paths);

} // namespace inclint

#endif // INCLINT_REPORT_MAPJSON_H
