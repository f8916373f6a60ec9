#ifndef INCLINT_GUARDS_SHAREDGUARDS_H
#define INCLINT_GUARDS_SHAREDGUARDS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <map>

namespace inclint {

/// Two headers with one guard that one file is sure to reach together.
struct SharedGuard {
  FileId First, Second;
  /// The file that reaches both, and its way to each. A way is empty if that
  /// file is the header itself.
  FileId Fork;
  std::vector<IncludeId> ToFirst, ToSecond;
};

/// Each is under its Second. Headers reached under different
/// conditions are taken to be alternatives, such as two platforms' versions.
/// Only the guard of a header that \p Matters is looked into.
std::map<FileId, SharedGuard>
findSharedGuards(const IncludeGraph &G, function_ref<bool(FileId)> Matters);

} // namespace inclint

#endif // INCLINT_GUARDS_SHAREDGUARDS_H
