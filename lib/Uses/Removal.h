// Turns a cut into edits and words.

#ifndef INCLINT_USES_REMOVAL_H
#define INCLINT_USES_REMOVAL_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/Cutter.h"
#include "Uses/FileUse.h"
#include "Uses/NodeSet.h"
#include "Uses/Uses.h"

namespace inclint::uses {

/// The advice to remove the link \p Index of \p File, which \p Cut has just cut
/// with success. If its includers are in the way, that is Nothing, and Added
/// has only what the file itself would need.
Advice finishRemoval(const UseFacts &All, Cutter &Cut, NodeId File,
                     unsigned Index, size_t MostIncluders, size_t MostRestored);

/// Why \p Cut failed, in words that can follow "because".
std::string explainFailure(const UseFacts &All, const Cutter &Cut);

/// The declarations that could stand for a link.
struct ForwardDeclarations {
  std::vector<NameHash> Names;
  std::vector<std::string> Spellings;
  std::vector<Edit> Edits;
};

/// Nothing unless all of \p Uses, which are those of the link \p Index of \p
/// File, are of pointers and references to classes that can be declared.
std::optional<ForwardDeclarations> declareForwards(const UseFacts &All,
                                                   NodeId File, unsigned Index,
                                                   ArrayRef<Match> Uses);

} // namespace inclint::uses

#endif // INCLINT_USES_REMOVAL_H
