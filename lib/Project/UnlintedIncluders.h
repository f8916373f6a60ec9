#ifndef INCLINT_PROJECT_UNLINTEDINCLUDERS_H
#define INCLINT_PROJECT_UNLINTEDINCLUDERS_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "Project/UnlintedFiles.h"
#include "Surroundings/Surroundings.h"
#include <functional>

namespace inclint {

/// The unlinted files whose includes the graph of \p State does not show. An
/// ignored namesake of a header is taken for a copy that the build has made.
std::vector<const UnlintedFile *>
findHiddenIncluders(const ProjectVersion &State);

/// Surroundings::UnlintedIncluderOf for \p State, which must outlive it. It
/// does no work until it is called.
std::function<const UnlintedIncluder *(FileId)>
findUnlintedIncluders(const ProjectVersion &State);

} // namespace inclint

#endif // INCLINT_PROJECT_UNLINTEDINCLUDERS_H
