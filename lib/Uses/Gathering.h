// Gathers what single files ask for along the includes, so that each header
// answers for all that it brings.

#ifndef INCLINT_USES_GATHERING_H
#define INCLINT_USES_GATHERING_H

#include "Basic/LLVM.h"
#include "Uses/FileUse.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::uses {

class UseFacts;

/// For each header, the \p Field of it and of all that it brings, which the
/// files then no longer have.
std::vector<NodeSet> gather(const UseFacts &All, NodeSet FileUse::*Field);

/// What each header, or one that it brings, may need to have come before it.
struct Prerequisites {
  std::vector<NodeSet> Of;
  /// Only where it is less.
  llvm::DenseMap<NodeId, NodeSet> InCxx;
};
Prerequisites findPrerequisites(const UseFacts &All);

/// For each file, FileUse::Rivals of all that share a unit with it. With
/// <cstdlib>, `abs(-2.5)` is 2; in a unit that also has <stdlib.h> it is 2.5.
std::vector<NodeSet> findRivals(const UseFacts &All);

} // namespace inclint::uses

#endif // INCLINT_USES_GATHERING_H
