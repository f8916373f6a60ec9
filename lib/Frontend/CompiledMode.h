#ifndef INCLINT_FRONTEND_COMPILEDMODE_H
#define INCLINT_FRONTEND_COMPILEDMODE_H

#include "Frontend/Sources.h"
#include "Preprocess/CompileCommand.h"

namespace inclint {

/// Compiled mode: preprocesses the files of \p Commands, which all exist, into
/// the graph, which is empty. \p QueryDrivers are the globs of
/// `--query-driver`.
void addUnits(Sources &All, ArrayRef<CompileCommand> Commands,
              ArrayRef<std::string> QueryDrivers, Problems &Errors);

} // namespace inclint

#endif // INCLINT_FRONTEND_COMPILEDMODE_H
