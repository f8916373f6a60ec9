// Which translation units a run in compiled mode has.

#ifndef INCLINT_DRIVER_UNITS_H
#define INCLINT_DRIVER_UNITS_H

#include "Driver/Project.h"
#include "Frontend/Sources.h"
#include "Preprocess/CompileCommand.h"

namespace inclint {

struct UnitChoice {
  std::vector<CompileCommand> Commands;
  /// Whether they stand for the whole project, so that the files which they do
  /// not reach are to be read as in tree mode.
  bool CoversProject = false;
};

/// The units of `-p` or of `-- FLAGS`, each with \p Extra added to its flags.
/// \p Named are the source files on the command line. Nothing after an error.
std::optional<UnitChoice> chooseUnits(const Options &Opts, const Project &Where,
                                      Sources &All, ArrayRef<Node *> Named,
                                      const PreprocessorFlags &Extra,
                                      Problems &Errors);

} // namespace inclint

#endif // INCLINT_DRIVER_UNITS_H
