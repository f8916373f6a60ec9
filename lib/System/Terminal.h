// What a shell and a terminal do for a program on POSIX, and it must do for
// itself on Windows.

#ifndef INCLINT_SYSTEM_TERMINAL_H
#define INCLINT_SYSTEM_TERMINAL_H

#include "Basic/LLVM.h"
#include <system_error>

namespace inclint {

/// Makes the standard streams carry UTF-8 unchanged, and returns the arguments
/// of main() in UTF-8.
ArrayRef<const char *> enterProgram(int Count, const char **Arguments);

/// \p Arguments, with the files that `src\*.c` names if no shell looked for
/// them.
std::vector<std::string> expandWildcards(ArrayRef<std::string> Arguments);

enum class Stream : uint8_t { Output, Errors };

/// Whether \p Which is a terminal that obeys escape sequences.
bool takesEscapes(Stream Which);

/// Whether a write failed with \p Error because its reader has gone.
bool isClosedPipe(std::error_code Error);

} // namespace inclint

#endif // INCLINT_SYSTEM_TERMINAL_H
