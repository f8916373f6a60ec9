// From a command as a build system wrote it to the compiler's own arguments.

#ifndef INCLINT_PREPROCESS_COMMANDLINES_H
#define INCLINT_PREPROCESS_COMMANDLINES_H

#include "Basic/LLVM.h"
#include "System/FileSystem.h"

namespace inclint {

/// The name of \p Program in lower case, without directory, `.exe` or version.
std::string plainName(StringRef Program);

/// Whether \p Program is named as GCC, clang or a driver like them is.
bool isUsualDriver(StringRef Program);

/// Whether \p Program is Microsoft's `cl` or takes its flags.
bool isCLDriver(StringRef Program);

bool isWindowsProgram(StringRef Program);

/// Splits \p Text into words as a POSIX shell does. Expands nothing. In
/// GCC's response files a backslash \p EscapesAll, even within quotes.
std::vector<std::string> splitAsShell(StringRef Text, bool EscapesAll = false);

/// Splits the value of one of nvcc's flags at the commas that no backslash or
/// quotes protect.
std::vector<std::string> splitList(StringRef Text);

/// Splits \p Command by the rules of Windows if it runs a Windows program, and
/// by those of a POSIX shell otherwise. Expands nothing.
std::vector<std::string> splitCommand(StringRef Command);

/// Removes ccache, `env X=1` and their like, so that the compiler comes first.
void dropLaunchers(std::vector<std::string> &Arguments);

/// Replaces each `@file`, or nvcc's `--options-file`, by its contents. Returns
/// why one could not be, if so.
std::string expandResponseFiles(std::vector<std::string> &Arguments,
                                StringRef Directory, const FileSystem &Disk);

// These two say the flags of other drivers as GCC or clang would take them.

/// \p Arguments start with cl or clang-cl, which compiles \p File. The macros
/// that it predefines become `-D` flags.
std::vector<std::string> translateCL(ArrayRef<std::string> Arguments,
                                     StringRef File);

/// \p Arguments start with nvcc; the result starts with its host compiler.
std::vector<std::string> translateNVCC(ArrayRef<std::string> Arguments);

} // namespace inclint

#endif // INCLINT_PREPROCESS_COMMANDLINES_H
