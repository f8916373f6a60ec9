// The tokens of C and C++. Whatever reads code splits it with these functions.

#ifndef INCLINT_LEX_TOKEN_H
#define INCLINT_LEX_TOKEN_H

#include "Basic/Intrinsics.h"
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
  LeftSquare,
  RightSquare,
  LeftBrace,
  RightBrace,
  Semicolon,
  Scope,
  Dot,
  Arrow,
  Assign,
  Spaceship,
  /// `++`, `--`, `+=` or `-=`.
  Step,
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

/// Whether \p Word belongs to a literal that follows it, as `u8` does.
bool isLiteralPrefix(StringRef Word);

/// Past the number that starts at \p P.
const char *skipNumber(const char *P, const char *End);

/// Steps \p P over the punctuator there, or else over one character.
INCLINT_INLINE inline TokenKind takePunctuator(const char *&P,
                                               const char *End) {
  using K = TokenKind;
  auto Takes = [&](char C) { return P != End && *P == C && (++P, true); };
  auto Sees = [&](StringRef Two) {
    return End - P > 1 && P[0] == Two[0] && P[1] == Two[1];
  };
  auto OrAssigning = [&](K Alone) { return Takes('=') ? K::Other : Alone; };
  switch (*P++) {
  case '(':
    return K::LeftParen;
  case ')':
    return K::RightParen;
  case '[':
    return K::LeftSquare;
  case ']':
    return K::RightSquare;
  case '{':
    return K::LeftBrace;
  case '}':
    return K::RightBrace;
  case ',':
    return K::Comma;
  case ';':
    return K::Semicolon;
  case '~':
    return K::Tilde;
  case '?':
    return K::Question;
  case '+':
    return Takes('+') || Takes('=') ? K::Step : K::Plus;
  case '-':
    return Takes('>')                 ? K::Arrow
           : Takes('-') || Takes('=') ? K::Step
                                      : K::Minus;
  case '.':
    return Sees("..") ? (P += 2, K::Ellipsis) : K::Dot;
  case '=':
    return Takes('=') ? K::Equal : K::Assign;
  case '!':
    return Takes('=') ? K::NotEqual : K::Not;
  case '*':
    return OrAssigning(K::Star);
  case '/':
    return OrAssigning(K::Slash);
  case '^':
    return OrAssigning(K::BitXor);
  case '&':
    return Takes('&') ? K::And : OrAssigning(K::BitAnd);
  case '|':
    return Takes('|') ? K::Or : OrAssigning(K::BitOr);
  case ':':
    return Takes(':') ? K::Scope : Takes('>') ? K::RightSquare : K::Colon;
  case '#':
    return Takes('#') ? K::HashHash : K::Hash;
  case '%':
    if (Takes(':'))
      return Sees("%:") ? (P += 2, K::HashHash) : K::Hash;
    return Takes('>') ? K::RightBrace : OrAssigning(K::Percent);
  case '<':
    if (Takes('<'))
      return OrAssigning(K::ShiftLeft);
    if (Takes('='))
      return Takes('>') ? K::Spaceship : K::LessEqual;
    if (!Sees("::") && Takes(':'))
      return K::LeftSquare;
    return Takes('%') ? K::LeftBrace : K::Less;
  case '>':
    if (Takes('>'))
      return OrAssigning(K::ShiftRight);
    return Takes('=') ? K::GreaterEqual : K::Greater;
  default:
    return K::Other;
  }
}

/// The token that \p Text starts with, which is not space or a comment.
Token readToken(StringRef Text);

/// Appends the tokens of \p Line, which has no comments or splices. Returns
/// false if there are more than \p Most.
bool tokenize(StringRef Line, size_t Most, SmallVectorImpl<Token> &Tokens);

/// The text of \p Tokens, with one blank where they had any.
std::string spell(ArrayRef<Token> Tokens);

} // namespace inclint

#endif // INCLINT_LEX_TOKEN_H
