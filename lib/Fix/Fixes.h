// Turns what passes suggest into changes to bytes.

#ifndef INCLINT_FIX_FIXES_H
#define INCLINT_FIX_FIXES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Config/FormatStyle.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

/// Puts \p With in place of the bytes [\p Begin, \p End) of the text of \p
/// Contents, whose lines are \p Lines.
Fix makeFix(StringRef Path, const SourceText &Contents, LineTable &Lines,
            size_t Begin, size_t End, const Twine &With);

/// Gives each of \p List the Fixes for its Edits, if the text bears them all
/// out. Some fixes need a search of every file; a large project gets that only
/// if \p Thorough.
void resolveFixes(MutableArrayRef<Diagnostic> List, const IncludeGraph &G,
                  const FileSystem &Disk, bool Thorough);

/// The bytes of \p Contents with \p Fixes, which are in the order of the text.
std::string applyFixes(const SourceText &Contents, ArrayRef<Fix> Fixes);

// What the added and removed includes of a file leave behind them.

/// \p Fixes of \p Contents, which are in the order of the text, with those of
/// blank lines, comments and empty `#if`s that they call for. No include
/// changes its place.
std::vector<Fix> tidyFixes(ArrayRef<const Fix *> Fixes,
                           const SourceText &Contents,
                           const FormatStyle &Style);

} // namespace inclint

#endif // INCLINT_FIX_FIXES_H
