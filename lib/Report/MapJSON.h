#ifndef INCLINT_REPORT_MAPJSON_H
#define INCLINT_REPORT_MAPJSON_H

#include "Graph/IncludeGraph.h"

namespace llvm::json {
class OStream;
} // namespace llvm::json

namespace inclint {

/// Writes the attribute "maps" of `graph --format=json`: the selected maps,
/// with their paths relative to \p Directory.
void writeMapsJSON(llvm::json::OStream &J, const IncludeGraph &G,
                   StringRef Directory);

} // namespace inclint

#endif // INCLINT_REPORT_MAPJSON_H
