// Where the sources were read, they decide what a map may be blamed for.

#ifndef INCLINT_MAPPROOF_MAPEVIDENCE_H
#define INCLINT_MAPPROOF_MAPEVIDENCE_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

/// Whether \p D is about includes that a map shows.
inline bool isFromMap(const IncludeGraph &G, const Diagnostic &D) {
  return !D.Hops.empty() && G.Includes[D.Hops.front()].How == Via::Map;
}

/// Whether \p Node has a placeholder in brackets for its path.
inline bool isUnnamed(const File &Node) {
  return startsWith(Node.Path, "(") && endsWith(Node.Path, ")");
}

/// For each node of a map, by its FileId, the source that it stands for; NoFile
/// if that was not read.
std::vector<FileId> findReadSources(const IncludeGraph &G);

/// Adds to \p Muted the includes of maps that take part in \p Findings, which
/// are those of one check, though the sources give no such finding. \p Marked
/// are the includes with a NOLINT for it. Returns whether any was new.
bool muteUnfounded(const IncludeGraph &G, const Diagnostics &Findings,
                   ArrayRef<IncludeId> Marked,
                   llvm::DenseSet<IncludeId> &Muted);

/// Removes from \p Findings, which are those of one check, the ones that maps
/// give again: what the sources show too, and what a root reaches only because
/// of an include that is reported itself.
void dropMapDuplicates(const IncludeGraph &G, Diagnostics &Findings);

} // namespace inclint

#endif // INCLINT_MAPPROOF_MAPEVIDENCE_H
