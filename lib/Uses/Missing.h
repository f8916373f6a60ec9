#ifndef INCLINT_USES_MISSING_H
#define INCLINT_USES_MISSING_H

#include "Basic/LLVM.h"
#include "Uses/NodeSet.h"
#include "Uses/Proof.h"
#include "Uses/Resolver.h"
#include "Uses/UseFacts.h"
#include "Uses/Uses.h"

namespace inclint::uses {

/// The headers that \p File should include and does not, in the order in which
/// it first needs them.
std::vector<MissingInclude> findMissingIn(const UseFacts &All, Resolver &Names,
                                          Proof &Prover, NodeId File);

} // namespace inclint::uses

#endif // INCLINT_USES_MISSING_H
