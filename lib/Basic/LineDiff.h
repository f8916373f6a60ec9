#ifndef INCLINT_BASIC_LINEDIFF_H
#define INCLINT_BASIC_LINEDIFF_H

#include "Basic/LLVM.h"

namespace inclint {

/// Lines [OldBegin, OldEnd) became lines [NewBegin, NewEnd), counted from 0.
struct LineChange {
  size_t OldBegin, OldEnd, NewBegin, NewEnd;
};

/// The lines of \p Text as git sees them, each with its line feed.
std::vector<StringRef> splitLines(StringRef Text);

/// The lines of \p Text without their ends, which a checkout may have
/// converted.
std::vector<StringRef> splitBareLines(StringRef Text);

/// \p Text with CRLF, or else LF, at the end of each line.
std::string withLineEnds(StringRef Text, bool CRLF);

/// The changes from \p Old to \p New, in order: the fewest, unless there are
/// thousands, when all between the first and the last counts as one.
std::vector<LineChange> diffLines(ArrayRef<StringRef> Old,
                                  ArrayRef<StringRef> New);

} // namespace inclint

#endif // INCLINT_BASIC_LINEDIFF_H
