#ifndef INCLINT_FIX_PATCH_H
#define INCLINT_FIX_PATCH_H

#include "Basic/LLVM.h"

namespace inclint {

/// Prints a unified diff that turns \p Old into \p New, byte for byte. With
/// \p GitHeader, `git apply` takes \p Path from the top of the work tree, and
/// without it from the current directory.
void printPatch(StringRef Path, StringRef Old, StringRef New, bool GitHeader,
                raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_FIX_PATCH_H
