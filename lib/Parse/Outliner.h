// What is read of a file only when a finding turns on it.

#ifndef INCLINT_PARSE_OUTLINER_H
#define INCLINT_PARSE_OUTLINER_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Outline.h"

namespace inclint {

/// Outlines \p Text, which must be SourceText::text().
Outline outlineText(StringRef Text, bool WithWords);

/// The comments about the include whose name is at \p Where in \p Text, which
/// must be SourceText::text(): those after it, and one right above it.
std::string findIncludeComments(StringRef Text, Span Where);

} // namespace inclint

#endif // INCLINT_PARSE_OUTLINER_H
