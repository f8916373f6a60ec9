// The includes that stay whatever their file uses.

#ifndef INCLINT_USES_KEPT_H
#define INCLINT_USES_KEPT_H

#include "Basic/LLVM.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

/// Why the link \p Index of \p File must stay whatever the file uses, in
/// words that can follow "because"; null if nothing says so.
const char *whyKept(const UseFacts &All, NodeId File, unsigned Index);
/// Whether a `NOLINT` for \p Check covers that link.
bool isSilenced(const UseFacts &All, NodeId File, unsigned Index,
                StringRef Check);
/// Whether \p File is a source that includes sources, and so may have its other
/// includes for their sake.
bool includesSources(const UseFacts &All, NodeId File);

} // namespace inclint::uses

#endif // INCLINT_USES_KEPT_H
