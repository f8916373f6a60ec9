#ifndef INCLINT_REPORT_SNIPPET_H
#define INCLINT_REPORT_SNIPPET_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// A source line laid out as clang does it, with the marks that go under it.
struct Snippet {
  /// A long line is cut down to the part around \p Where.
  Snippet(StringRef Line, Span Where);

  /// With tabs expanded and unprintable characters spelled out.
  std::string Text;
  /// The display column, from 0, at which the span starts, and how wide it is.
  size_t Start = 0, Width = 0;

  /// The caret and its tildes, indented.
  std::string marks() const {
    return std::string(Start, ' ') + "^" +
           std::string(Width ? Width - 1 : 0, '~');
  }
};

} // namespace inclint

#endif // INCLINT_REPORT_SNIPPET_H
