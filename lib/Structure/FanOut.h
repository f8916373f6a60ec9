#ifndef INCLINT_STRUCTURE_FANOUT_H
#define INCLINT_STRUCTURE_FANOUT_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// The first include of each distinct header in \p F, less those that \p
/// IsMuted accepts, if it is given.
std::vector<IncludeId>
distinctIncludes(const IncludeGraph &G, FileId F,
                 function_ref<bool(const Include &)> IsMuted = nullptr);

} // namespace inclint

#endif // INCLINT_STRUCTURE_FANOUT_H
