// Reading the targets of a build. Each function returns null after an error.

#ifndef INCLINT_TARGETS_BUILDSYSTEMS_H
#define INCLINT_TARGETS_BUILDSYSTEMS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Targets/TargetGraph.h"

namespace inclint {

/// Those of the build directory \p Build. \p Say is as for askCMake().
std::unique_ptr<TargetGraph> readCMakeTargets(StringRef Build,
                                              function_ref<void(StringRef)> Say,
                                              Problems &Errors);

/// Those in the file \p Path, from `bazel query --output=xml`. If that was
/// written in another checkout, the workspace is taken to be \p Root.
std::unique_ptr<TargetGraph> readBazelTargets(StringRef Path, StringRef Root,
                                              Problems &Errors);

} // namespace inclint

#endif // INCLINT_TARGETS_BUILDSYSTEMS_H
