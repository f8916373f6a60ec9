#ifndef INCLINT_LEX_TOKEN_H
#define INCLINT_LEX_TOKEN_H

#include "Basic/LLVM.h"

namespace inclint {

enum class TokenKind : uint8_t {
  Identifier,
  Number,
  Character,
  String,
  LeftParen,
  RightParen,
  Comma,
  Hash,
  HashHash,
  Ellipsis,
  Question,
  Colon,
  Not,
  Tilde,
  Star,
  Slash,
  Percent,
  Plus,
  Minus,
  ShiftLeft,
  ShiftRight,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  BitAnd,
  BitXor,
  BitOr,
  And,
  Or,
  /// Any other punctuation.
  Other,
  /// In a macro's body: the parameter whose index is in Symbol.
  Parameter,
  /// Stands for an empty argument while tokens are pasted.
  Placemarker,
  End,
};

/// A preprocessing token.
struct Token {
  StringRef Text;
  /// The preprocessor's number for an identifier.
  uint32_t Symbol = 0;
  TokenKind Kind = TokenKind::End;
  bool SpaceBefore = false;
  /// Names a macro that was being expanded, so is never expanded itself.
  bool Painted = false;
  /// Where it comes from, for those who expand code and not only directives.
  enum class Origin : uint8_t { Directive, Paste, Code, StartOfLine };
  Origin From = Origin::Directive;

  bool is(TokenKind K) const { return Kind == K; }
};

/// The token that \p Text starts with, which is not space or a comment.
Token readToken(StringRef Text);

/// Appends the tokens of \p Line, which has no comments or splices. Returns
/// false if there are more than \p Most.
bool tokenize(StringRef Line, size_t Most, SmallVectorImpl<Token> &Tokens);

/// The text of \p Tokens, with one blank where they had any.
std::string spell(ArrayRef<Token> Tokens);

} // namespace inclint

#endif // INCLINT_LEX_TOKEN_H
