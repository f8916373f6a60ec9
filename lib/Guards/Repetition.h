#ifndef INCLINT_GUARDS_REPETITION_H
#define INCLINT_GUARDS_REPETITION_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Marks the files that seem to be included repeatedly on purpose: twice by one
/// file, by themselves, through a macro, or with macros set up for them.
std::vector<bool> findRepeatedFiles(const IncludeGraph &G);

} // namespace inclint

#endif // INCLINT_GUARDS_REPETITION_H
