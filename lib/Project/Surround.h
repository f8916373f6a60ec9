#ifndef INCLINT_PROJECT_SURROUND_H
#define INCLINT_PROJECT_SURROUND_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/Sources.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectVersion.h"
#include "Project/UnlintedFiles.h"
#include "Surroundings/Surroundings.h"
#include "System/FileSystem.h"
#include <functional>

namespace inclint {

struct Surroundings;

/// The surroundings of one version, which must outlive them. Reads its `DEPS`
/// files if its configuration says so.
std::shared_ptr<Surroundings> surround(const Sources &All,
                                       const FileSystem &Disk,
                                       const PreprocessorFlags &Flags,
                                       ArrayRef<CompileCommand> Commands,
                                       Problems &Errors);

/// The unlinted files whose includes the graph of \p State does not show. An
/// ignored namesake of a header is taken for a copy that the build has made.
std::vector<const UnlintedFile *>
findHiddenIncluders(const ProjectVersion &State);

/// Surroundings::UnlintedIncluderOf for \p State, which must outlive it. It
/// does no work until it is called.
std::function<const UnlintedIncluder *(FileId)>
findUnlintedIncluders(const ProjectVersion &State);

} // namespace inclint

#endif // INCLINT_PROJECT_SURROUND_H
