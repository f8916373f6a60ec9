#ifndef INCLINT_PROJECT_SURROUND_H
#define INCLINT_PROJECT_SURROUND_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/Sources.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/FileSystem.h"

namespace inclint {

struct Surroundings;

/// The surroundings of one version, which must outlive them. Reads its `DEPS`
/// files if its configuration says so.
std::shared_ptr<Surroundings> surround(const Sources &All,
                                       const FileSystem &Disk,
                                       const PreprocessorFlags &Flags,
                                       ArrayRef<CompileCommand> Commands,
                                       Problems &Errors);

} // namespace inclint

#endif // INCLINT_PROJECT_SURROUND_H
