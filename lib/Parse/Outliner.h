#ifndef INCLINT_PARSE_OUTLINER_H
#define INCLINT_PARSE_OUTLINER_H

#include "Basic/LLVM.h"
#include "Basic/Outline.h"

namespace inclint {

/// Outlines \p Text, which must be SourceText::text().
Outline outlineText(StringRef Text, bool WithWords);

} // namespace inclint

#endif // INCLINT_PARSE_OUTLINER_H
