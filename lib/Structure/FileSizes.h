#ifndef INCLINT_STRUCTURE_FILESIZES_H
#define INCLINT_STRUCTURE_FILESIZES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

/// The first include of each distinct header in \p F, less those that \p
/// IsMuted accepts, if it is given.
std::vector<IncludeId>
distinctIncludes(const IncludeGraph &G, FileId F,
                 function_ref<bool(const Include &)> IsMuted = nullptr);

/// What each file brings in, its Weight being bytes. A file that translation
/// units reach gets the most that it brings in within any one of them. Includes
/// in \p Without are left out, and with \p OwnOnly those of files that are not
/// the project's. \p Weights, if given, stand in for the sizes of the files.
std::vector<Closure> measureFiles(const IncludeGraph &G,
                                  const llvm::DenseSet<IncludeId> &Without = {},
                                  bool OwnOnly = false,
                                  ArrayRef<uint64_t> Weights = {});

} // namespace inclint

#endif // INCLINT_STRUCTURE_FILESIZES_H
