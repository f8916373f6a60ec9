// Says the flags of other compiler drivers as GCC or clang would take them.

#ifndef INCLINT_PREPROCESS_DRIVERFLAGS_H
#define INCLINT_PREPROCESS_DRIVERFLAGS_H

#include "Basic/LLVM.h"

namespace inclint {

/// \p Arguments start with cl or clang-cl, which compiles \p File. The macros
/// that it predefines become `-D` flags.
std::vector<std::string> translateCL(ArrayRef<std::string> Arguments,
                                     StringRef File);

/// \p Arguments start with nvcc; the result starts with its host compiler.
std::vector<std::string> translateNVCC(ArrayRef<std::string> Arguments);

} // namespace inclint

#endif // INCLINT_PREPROCESS_DRIVERFLAGS_H
