#ifndef INCLINT_FIX_PATCH_H
#define INCLINT_FIX_PATCH_H

#include "Basic/LLVM.h"

namespace inclint {

/// Prints a unified diff that turns \p Old into \p New, byte for byte. With
/// \p GitHeader, `git apply` takes \p Path from the top of the work tree, and
/// without it from the current directory. With a \p NewPath, it also renames
/// the file.
void printPatch(StringRef Path, StringRef Old, StringRef New, bool GitHeader,
                raw_ostream &Out, StringRef NewPath = "");

} // namespace inclint

#endif // INCLINT_FIX_PATCH_H
