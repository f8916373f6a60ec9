#ifndef INCLINT_SERVER_SERVER_H
#define INCLINT_SERVER_SERVER_H

#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"

namespace inclint {

/// Speaks LSP 3.17 on standard input and output until the client says to exit,
/// or its process ends. That is \p ClientProcess, unless the client names
/// another. Returns the exit status that the protocol asks for.
int serve(const ProjectOptions &Opts, const LintOptions &Linting,
          unsigned ClientProcess);

} // namespace inclint

#endif // INCLINT_SERVER_SERVER_H
