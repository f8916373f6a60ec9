#ifndef INCLINT_PARSE_DIRECTIVELIST_H
#define INCLINT_PARSE_DIRECTIVELIST_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lex/Scanner.h"

namespace inclint {

constexpr uint32_t NoDirective = ~uint32_t(0);

/// The directives of one text, with ways to read each and to say where it is.
/// Text that a method returns lasts until the next call.
class DirectiveList {
public:
  /// Scans \p Text, which must be SourceText::text().
  void reset(StringRef Text);

  StringRef text() const { return Text; }
  const ScanResult &scanned() const { return Scanned; }
  uint32_t size() const { return Scanned.Directives.size(); }
  const Directive &operator[](uint32_t I) const {
    return Scanned.Directives[I];
  }

  /// Whether there is a directive \p I and it is a \p Kind.
  bool is(uint32_t I, DirectiveKind Kind) const {
    return I < size() && (*this)[I].Kind == Kind;
  }

  /// The offset of the first token after the name of directive \p I.
  uint32_t operandOffset(uint32_t I) const;
  /// The identifier after the name of directive \p I, if there is one.
  StringRef macroOf(uint32_t I);
  /// All that follows the name of directive \p I, as one trimmed line.
  StringRef bodyOf(uint32_t I);
  /// Whether directive \p I defines a function-like macro.
  bool definesFunction(uint32_t I);

  /// The offset of the first token between directive \p I and the one before
  /// it. With size(), of the first token after the last directive.
  std::optional<uint32_t> codeBefore(uint32_t I);

  /// Where [\p Begin, \p End) is, cut at the end of its first line. Fastest
  /// when asked in the order of the text.
  Span locate(uint32_t Begin, uint32_t End);
  /// Where the hash and name of directive \p I are.
  Span locateName(uint32_t I) {
    return locate((*this)[I].Hash, (*this)[I].Body);
  }

private:
  const Scanner &Fastest = availableScanners().front();
  StringRef Text;
  ScanResult Scanned;
  SmallString<256> Buffer;
  /// The last offset located, its line, and where that line starts.
  uint32_t Offset = 0, Line = 1, LineStart = 0;
};

} // namespace inclint

#endif // INCLINT_PARSE_DIRECTIVELIST_H
