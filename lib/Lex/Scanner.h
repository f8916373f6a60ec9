// Finds the directives in a file. This is the one loop that sees every byte.

#ifndef INCLINT_LEX_SCANNER_H
#define INCLINT_LEX_SCANNER_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"

namespace inclint {

/// The name of a directive, without its hash.
StringRef nameOf(DirectiveKind K);

struct Directive {
  /// Offsets of the hash, and of what follows the directive's name.
  uint32_t Hash, Body;
  DirectiveKind Kind;

  bool operator==(const Directive &Other) const {
    return Hash == Other.Hash && Body == Other.Body && Kind == Other.Kind;
  }
};

/// A line that starts as a C++20 module declaration or import does.
struct ModuleLine {
  /// Offsets of its first word, and of what follows `module` or `import`.
  uint32_t Start, Body;
  bool IsImport, IsExported;

  bool operator==(const ModuleLine &Other) const {
    return Start == Other.Start && Body == Other.Body;
  }
};

struct ScanResult {
  std::vector<Directive> Directives;
  std::vector<ModuleLine> ModuleLines;
  /// The offset of each `NOLINT` in a comment.
  std::vector<uint32_t> Nolints;
  /// The offset of a block comment that is never closed.
  std::optional<uint32_t> OpenComment;
  /// The offset of the first backslash that mayBeHalfACharacter().
  std::optional<uint32_t> DoubtfulSplice;
};

/// The scanner, compiled for one instruction set.
struct Scanner {
  StringRef Name;
  /// \p Text must be padded as SourceText::text() is.
  void (*Scan)(StringRef Text, ScanResult &Result);
  /// How many lines end within \p Part of such a text.
  uint32_t (*CountLines)(StringRef Part);
};

/// The scanners that this processor can run: the fastest first, the scalar
/// last.
ArrayRef<Scanner> availableScanners();

} // namespace inclint

#endif // INCLINT_LEX_SCANNER_H
