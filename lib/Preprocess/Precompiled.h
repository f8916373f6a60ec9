// A precompiled header stands for the header that it was made from.

#ifndef INCLINT_PREPROCESS_PRECOMPILED_H
#define INCLINT_PREPROCESS_PRECOMPILED_H

#include "Basic/LLVM.h"
#include "Preprocess/CompileCommand.h"
#include "System/FileSystem.h"

namespace inclint {

/// Where one of \p Commands precompiles a header that others force in by the
/// name of the result, has them force in the header itself.
void replacePrecompiled(MutableArrayRef<CompileCommand> Commands);

/// How the names of the headers that `cost --pch` proposes start.
constexpr const char *SuggestedPchPrefix = "inclint_pch_";

/// Takes those headers out of \p Commands, and the language out of the commands
/// that precompile them. No source may count on them, so it is read without.
void dropSuggestedPch(MutableArrayRef<CompileCommand> Commands,
                      const FileSystem &Disk);

} // namespace inclint

#endif // INCLINT_PREPROCESS_PRECOMPILED_H
