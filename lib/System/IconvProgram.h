// Converts text with the system's `iconv` program. A static program cannot use
// glibc's own converters: they are shared libraries, and crash it unless they
// are of the very version that it was linked with.

#ifndef INCLINT_SYSTEM_ICONVPROGRAM_H
#define INCLINT_SYSTEM_ICONVPROGRAM_H

#include "Basic/LLVM.h"

namespace inclint {

/// Whether this is such a static program.
bool needsIconvProgram();

/// As convertCharset().
bool convertByProgram(StringRef Bytes, StringRef From, StringRef To,
                      std::string &Out);

/// Why the program cannot convert anything; empty if it can.
std::string whyNoIconvProgram();

} // namespace inclint

#endif // INCLINT_SYSTEM_ICONVPROGRAM_H
