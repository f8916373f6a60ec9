// How a file behaves when it is included twice.

#ifndef INCLINT_PARSE_GUARDS_H
#define INCLINT_PARSE_GUARDS_H

#include "Basic/LLVM.h"
#include "Parse/Parser.h"

namespace inclint {

/// Sets the file's HeaderGuard, and marks the branches that are guards.
void findGuard(ParsedFile &File, Arena &Memory);

/// Whether \p Macro has a part such as `_H` or `_INCLUDED`.
bool isNamedLikeGuard(StringRef Macro);

} // namespace inclint

#endif // INCLINT_PARSE_GUARDS_H
