#ifndef INCLINT_PARSE_SOURCELINES_H
#define INCLINT_PARSE_SOURCELINES_H

#include "Basic/LLVM.h"
#include "Basic/SourceLine.h"

namespace inclint {

/// The lines of \p Text, which must be SourceText::text(), as far as the first
/// code below the line \p Through.
std::vector<SourceLine> readLines(StringRef Text, uint32_t Through);

/// Whether the line above the include \p Lines[Index] is a comment about it,
/// and not a heading, the file's banner or a word to a tool.
bool hasCommentAbove(ArrayRef<SourceLine> Lines, size_t Index);

} // namespace inclint

#endif // INCLINT_PARSE_SOURCELINES_H
