// Which translation units a run in compiled mode has.

#ifndef INCLINT_PROJECT_UNITS_H
#define INCLINT_PROJECT_UNITS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"
#include <functional>

namespace inclint {

struct UnitChoice {
  std::vector<CompileCommand> Commands;
  /// Whether they stand for the whole project, so that the files which they do
  /// not reach are to be read as in tree mode.
  bool CoversProject = false;
  /// If not, this gives the commands of all sources, for finding the modules
  /// that are imported. It refers to the arguments of chooseUnits().
  std::function<std::vector<CompileCommand>()> Spare;
};

/// The units of `-p` or of `-- FLAGS`, each with \p Extra added to its flags.
/// \p Named are the source files on the command line. Nothing after an error.
std::optional<UnitChoice>
chooseUnits(const ProjectOptions &Opts, const ProjectPaths &Where,
            const DiscoveredFiles &Walk, const FileSystem &Disk,
            ArrayRef<DirEntry *> Named, const PreprocessorFlags &Extra,
            Problems &Errors);

} // namespace inclint

#endif // INCLINT_PROJECT_UNITS_H
