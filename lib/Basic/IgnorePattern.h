#ifndef INCLINT_BASIC_IGNOREPATTERN_H
#define INCLINT_BASIC_IGNOREPATTERN_H

#include "Basic/LLVM.h"

namespace inclint {

/// The Glob that matches what git's \p Pattern does; nothing if that is no path
/// at all. A Glob is kinder than git to `./a`, `a//b` and an open `[`, and
/// knows neither `[[:digit:]]` nor `***`.
std::optional<std::string> translateIgnorePattern(StringRef Pattern);

} // namespace inclint

#endif // INCLINT_BASIC_IGNOREPATTERN_H
