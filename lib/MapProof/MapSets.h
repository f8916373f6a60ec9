#ifndef INCLINT_MAPPROOF_MAPSETS_H
#define INCLINT_MAPPROOF_MAPSETS_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

/// For each of \p Files that a map joins to another, the directory of its set
/// of maps. Empty unless they come from several sets.
llvm::DenseMap<FileId, StringRef> nameMapSets(const IncludeGraph &G,
                                              ArrayRef<FileId> Files);

} // namespace inclint

#endif // INCLINT_MAPPROOF_MAPSETS_H
