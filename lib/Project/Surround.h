#ifndef INCLINT_PROJECT_SURROUND_H
#define INCLINT_PROJECT_SURROUND_H

#include "Config/Config.h"
#include "Frontend/Survey.h"
#include "Preprocess/CompileCommand.h"

namespace inclint {

struct Surroundings;

/// The surroundings of one version, which must outlive them. Reads its `DEPS`
/// files if \p Settings say so.
std::shared_ptr<const Surroundings>
surround(const Survey &Walk, const FileSystem &Disk, const Config &Settings,
         const PreprocessorFlags &Flags, ArrayRef<CompileCommand> Commands,
         Problems &Errors);

} // namespace inclint

#endif // INCLINT_PROJECT_SURROUND_H
