#ifndef INCLINT_GRAPH_MAPRECORD_H
#define INCLINT_GRAPH_MAPRECORD_H

#include "Basic/Location.h"

namespace inclint {

/// One Doxygen include map.
struct MapRecord {
  /// The absolute path of the file that holds it.
  StringRef File;
};

} // namespace inclint

#endif // INCLINT_GRAPH_MAPRECORD_H
