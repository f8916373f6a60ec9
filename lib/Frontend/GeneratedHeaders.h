#ifndef INCLINT_FRONTEND_GENERATEDHEADERS_H
#define INCLINT_FRONTEND_GENERATEDHEADERS_H

#include "Frontend/Survey.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Marks the includes of \p G that find no file, and name one that the build
/// will make from a file of \p Walk.
void markGeneratedHeaders(IncludeGraph &G, const Survey &Walk);

} // namespace inclint

#endif // INCLINT_FRONTEND_GENERATEDHEADERS_H
