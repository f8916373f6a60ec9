// A precompiled header stands for the header that it was made from.

#ifndef INCLINT_PREPROCESS_PRECOMPILED_H
#define INCLINT_PREPROCESS_PRECOMPILED_H

#include "Basic/LLVM.h"
#include "Preprocess/CompileCommand.h"

namespace inclint {

/// Where one of \p Commands precompiles a header that others force in by the
/// name of the result, has them force in the header itself.
void replacePrecompiled(MutableArrayRef<CompileCommand> Commands);

} // namespace inclint

#endif // INCLINT_PREPROCESS_PRECOMPILED_H
