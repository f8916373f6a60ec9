// What the added and removed includes of a file leave behind them.

#ifndef INCLINT_FIX_TIDY_H
#define INCLINT_FIX_TIDY_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Config/FormatStyle.h"

namespace inclint {

/// \p Fixes of \p Contents, which are in the order of the text, with those of
/// blank lines, comments and empty `#if`s that they call for. No include
/// changes its place.
std::vector<Fix> tidyFixes(ArrayRef<const Fix *> Fixes,
                           const SourceText &Contents,
                           const FormatStyle &Style);

} // namespace inclint

#endif // INCLINT_FIX_TIDY_H
