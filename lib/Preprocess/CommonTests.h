#ifndef INCLINT_PREPROCESS_COMMONTESTS_H
#define INCLINT_PREPROCESS_COMMONTESTS_H

#include "Basic/LLVM.h"

namespace inclint {

/// The feature tests that the usual libraries make, such as `__has_builtin(x)`.
/// Asking them in advance saves starting a compiler again; it changes no
/// result.
ArrayRef<std::string> commonTests();

} // namespace inclint

#endif // INCLINT_PREPROCESS_COMMONTESTS_H
