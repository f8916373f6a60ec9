// Whether macros may join a name that nothing explains to a header.

#ifndef INCLINT_USES_MADENAMES_H
#define INCLINT_USES_MADENAMES_H

#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

/// Whether one of \p Leaving may declare, or be reached through, a name of \p
/// File that is unexplained.
bool mayMakeUnknown(const UseFacts &All, NodeId File, NodeMarks &Leaving);

} // namespace inclint::uses

#endif // INCLINT_USES_MADENAMES_H
