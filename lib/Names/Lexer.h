// Feeds the readers a stretch of code or a directive at a time, with its words
// numbered and its lines counted. Lex/Token.h says where tokens end.

#ifndef INCLINT_NAMES_LEXER_H
#define INCLINT_NAMES_LEXER_H

#include "Basic/LLVM.h"
#include "Names/NameCollector.h"
#include "Names/Words.h"

namespace inclint::names {

class Lexer {
public:
  Lexer(NameCollector &R, StringRef Text)
      : R(R), Begin(Text.begin()), End(Text.end()), P(Begin), LineStart(Begin) {
  }

  /// Appends tokens as far as the next directive, and steps over its hash.
  /// Returns false at the end of the text instead.
  bool readCode() { return lex</*InDirective=*/false>(); }
  /// Appends the tokens that are left in this directive.
  void readDirective() { lex</*InDirective=*/true>(); }

  /// Steps over the next identifier of a directive, if there is one. Padding
  /// follows the result.
  StringRef readName();
  /// Steps over the rest of this directive and returns it, if that is just a
  /// number which calls nothing.
  StringRef readLoneNumber();
  /// Steps over the next `<name>` or `"name"`, and returns it whole.
  StringRef readHeaderName();

  /// The character at the cursor.
  char peek() const { return *P; }
  /// The rest of this directive, without comments and splices.
  void peekLine(SmallVectorImpl<char> &Text) const;
  uint32_t line() const { return Line; }
  /// A token of no kind, \p Back bytes before the cursor.
  Lexeme here(size_t Back = 0) const { return tokenAt(P - Back, Tok::Other); }

  /// A comment, or the part of one, that starts with `IWYU pragma:` or
  /// `#undef`.
  struct Remark {
    StringRef Text;
    uint32_t Line;
  };
  std::vector<Remark> Remarks;
  /// For Lexeme::Depth.
  uint8_t Depth = 0;

private:
  template <bool InDirective> bool lex();
  Lexeme tokenAt(const char *At, Tok Kind, uint32_t Value = 0) const {
    return {Value, Line,
            uint16_t(std::clamp<ptrdiff_t>(At - LineStart + 1, 1, UINT16_MAX)),
            Kind, Depth};
  }
  /// Drops the middle of a table of plain values, if the tokens from \p First
  /// end in one: no question is about them.
  void makeRoom(size_t First);
  StringRef takeWord();
  bool takeComment();
  Tok takePunctuation();
  void skipBlanks();
  /// Moves the cursor to \p To, counting the lines on the way.
  void moveTo(const char *To);

  NameCollector &R;
  const char *Begin, *End, *P, *LineStart;
  uint32_t Line = 1;
  static constexpr size_t Stride = 8192;
  /// How many tokens there may be before makeRoom() is next called.
  size_t Room = Stride;
};

} // namespace inclint::names

#endif // INCLINT_NAMES_LEXER_H
