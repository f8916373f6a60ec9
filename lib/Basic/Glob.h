#ifndef INCLINT_BASIC_GLOB_H
#define INCLINT_BASIC_GLOB_H

#include "Basic/LLVM.h"

namespace inclint {

/// Whether \p Text matches \p Pattern with its `*`, `?`, `[...]` and `\`. A
/// class may hold `[:digit:]` and the like. A slash is a character like any
/// other. Takes at most quadratic time.
bool matchWildcard(StringRef Pattern, StringRef Text, bool AnyCase = false);

/// A path pattern in the syntax of `.gitignore`, less the leading `!`. A
/// pattern with no slash but a final one is *bare* and matches a name at any
/// depth.
class Glob {
public:
  Glob() = default;
  explicit Glob(StringRef Pattern);

  /// Whether the pattern names the relative path \p Path itself.
  bool matches(StringRef Path, bool IsDirectory) const;

  /// Whether it names \p Path or a directory above it.
  bool selects(StringRef Path, bool IsDirectory = false) const {
    return matchDepth(Path, IsDirectory) != 0;
  }

  /// How many leading components of \p Path the deepest match spans; 0 if
  /// there is none.
  unsigned matchDepth(StringRef Path, bool IsDirectory = false) const;

  bool isBare() const { return Bare; }

  /// False for the likes of `./a`, `a//b` and an open `[`. A Glob makes sense
  /// of them, but to git they match nothing.
  bool isWellFormed() const { return WellFormed; }

  /// The same pattern, matching ASCII letters in either case.
  Glob inAnyCase() const;

  /// What every path that it selects starts with.
  StringRef prefix() const { return Prefix; }

  /// How many of the pattern's characters are not wildcards.
  unsigned literalSize() const { return LiteralSize; }

  /// How deep a match can go and still be spelled out by the pattern: without
  /// bound, unless it ends in components that match anything.
  unsigned specificDepth() const;

  /// The pattern less the last components that match anything.
  Glob withoutContents() const;

private:
  struct Segment {
    std::string Text;
    bool Literal;
    bool AnyDepth;
    bool AnyCase = false;
    bool matches(StringRef Name) const {
      return Literal ? Name == Text : matchWildcard(Text, Name, AnyCase);
    }
  };

  bool matchesComponents(ArrayRef<StringRef> Names) const;

  std::vector<Segment> Segments;
  std::string Prefix;
  unsigned LiteralSize = 0;
  bool Bare = false;
  bool DirectoryOnly = false;
  bool WellFormed = true;
};

} // namespace inclint

#endif // INCLINT_BASIC_GLOB_H
