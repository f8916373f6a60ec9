// The text of one file to its map records.

#ifndef INCLINT_MAPS_READER_H
#define INCLINT_MAPS_READER_H

#include "Basic/LLVM.h"
#include "Graph/MapRecord.h"

namespace inclint::maps {

struct FileMaps {
  std::vector<MapRecord> Maps;
  /// If there are none: what the file is instead, or empty if not known.
  StringRef Instead;
};

/// Reads the include maps in \p Text, the contents of \p Path. The records'
/// strings live in \p Memory; \p Scratch may be reset afterwards.
FileMaps readMaps(StringRef Path, StringRef Text, bool AssumeReverse,
                  Arena &Memory, Arena &Scratch);

} // namespace inclint::maps

#endif // INCLINT_MAPS_READER_H
