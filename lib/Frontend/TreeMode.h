#ifndef INCLINT_FRONTEND_TREEMODE_H
#define INCLINT_FRONTEND_TREEMODE_H

#include "Frontend/Sources.h"

namespace inclint {

/// Tree mode: adds the discovered sources that are not in the graph yet, \p
/// Named, and all that they include.
void addTree(Sources &All, ScanLoader &Loader, ArrayRef<Node *> Named,
             const PreprocessorFlags &Flags);

} // namespace inclint

#endif // INCLINT_FRONTEND_TREEMODE_H
