// How a new include is spelled, and where it goes.

#ifndef INCLINT_USES_PLACEMENT_H
#define INCLINT_USES_PLACEMENT_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

/// How \p File would name \p Header, with delimiters; empty if no spelling is
/// known to work.
std::string spellInclude(const UseFacts &All, NodeId File, NodeId Header);

/// The edit that adds an include of \p Spelling to \p File. It is read whenever
/// the link \p At is, before the code after that link. It goes right after the
/// link unless \p MayGoAbove accepts the link that it would best go above.
Edit placeInclude(const UseFacts &All, NodeId File, std::optional<unsigned> At,
                  StringRef Spelling, function_ref<bool(unsigned)> MayGoAbove);

/// A file that was read as \p Header, or NoFile.
FileId fileReadAs(const HeaderGraph &Headers, NodeId Header);

} // namespace inclint::uses

#endif // INCLINT_USES_PLACEMENT_H
