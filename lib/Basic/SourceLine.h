// A file's text as those see it who add and remove whole lines.

#ifndef INCLINT_BASIC_SOURCELINE_H
#define INCLINT_BASIC_SOURCELINE_H

#include "Basic/LLVM.h"

namespace inclint {

/// A logical line, or the comments on adjacent lines.
struct SourceLine {
  enum class Kind : uint8_t {
    Blank,
    Comment,
    Heading, ///< A comment that only names a block of includes: `// std`.
    Opener,  ///< One that opens a region for a tool: `// clang-format off`.
    Closer,
    Include,
    If,
    Else, ///< Or any other directive that continues a group.
    Endif,
    Directive, ///< Any other.
    Code,
  };
  Kind What = Kind::Code;
  /// Its first and last physical lines.
  uint32_t First = 0, Last = 0;
  /// Without the line end.
  StringRef Text;
  /// Of an include: the header's name within Text, with its delimiters. Empty
  /// if a macro gives it.
  StringRef Name;
  /// Whether the place right below it is in a tool's region; in one that
  /// clang-format leaves alone; in one whose includes are exported.
  bool InRegion = false, IsUnformatted = false, IsExported = false;

  bool is(Kind K) const { return What == K; }
  template <typename... Kinds> bool is(Kind K, Kinds... Others) const {
    return is(K) || is(Others...);
  }
};

} // namespace inclint

#endif // INCLINT_BASIC_SOURCELINE_H
