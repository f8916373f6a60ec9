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

/// Somewhere that a new include might go.
struct Position {
  /// The link that it would be above, and its own line.
  unsigned Above = 0;
  uint32_t Line = 0;
  /// It is right after the link that brings the header now; below a macro or a
  /// pragma that follows that link; in a block of exports.
  bool IsNext = false, IsPastMacro = false, IsExported = false;
};

/// The edit that adds an include of \p Header to \p File, at the best place
/// that \p IsSafe accepts. It is read whenever the link \p At is, before the
/// code after that link, and after the macros before it.
std::optional<Edit> placeInclude(const UseFacts &All, NodeId File,
                                 std::optional<unsigned> At, NodeId Header,
                                 StringRef Spelling,
                                 function_ref<bool(const Position &)> IsSafe);

/// Whether \p Header may need what the links [\p To, \p At] of \p File bring.
bool leansOnLinks(const UseFacts &All, NodeId File, NodeId Header, unsigned To,
                  unsigned At);

/// A file that was read as \p Header, or NoFile.
FileId fileReadAs(const HeaderGraph &Headers, NodeId Header);

} // namespace inclint::uses

#endif // INCLINT_USES_PLACEMENT_H
