#ifndef INCLINT_PARSE_INCLUDECOMMENTS_H
#define INCLINT_PARSE_INCLUDECOMMENTS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// The comments about the include whose name is at \p Where in \p Text, which
/// must be SourceText::text(): those after it, and one right above it.
std::string findIncludeComments(StringRef Text, Span Where);

} // namespace inclint

#endif // INCLINT_PARSE_INCLUDECOMMENTS_H
