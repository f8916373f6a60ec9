// The names that mark code as not the project's own.

#ifndef INCLINT_FRONTEND_FOREIGNNAMES_H
#define INCLINT_FRONTEND_FOREIGNNAMES_H

#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Whether a directory's \p Name says outright that it holds others' code.
bool isThirdPartyName(StringRef Name);

/// The file in \p Directory that has its licence, or null.
DirEntry *findLicence(const DirEntry &Directory);

/// Who wrote what is in \p Entry, going by weaker signs in its name. \p IsAtTop
/// if it lies in the project's root.
Origin guessOrigin(FileTree &Tree, DirEntry &Entry, bool IsAtTop);

} // namespace inclint

#endif // INCLINT_FRONTEND_FOREIGNNAMES_H
