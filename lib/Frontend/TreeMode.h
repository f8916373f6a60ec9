#ifndef INCLINT_FRONTEND_TREEMODE_H
#define INCLINT_FRONTEND_TREEMODE_H

#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScanSet.h"
#include "Frontend/Sources.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

/// Tree mode: adds the discovered sources that are not in the graph yet, \p
/// Named, and all that they include.
/// If \p Settled is given, which has the same walk, its search path is taken as
/// it stands, and only files with new scans are resolved.
void addTree(Sources &All, ScanLoader &Loader, ArrayRef<DirEntry *> Named,
             const PreprocessorFlags &Flags, const Sources *Settled = nullptr);

} // namespace inclint

#endif // INCLINT_FRONTEND_TREEMODE_H
