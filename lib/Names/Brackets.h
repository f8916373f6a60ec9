// Expanded tokens, with their keywords told apart and their brackets paired.

#ifndef INCLINT_NAMES_BRACKETS_H
#define INCLINT_NAMES_BRACKETS_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/Words.h"

namespace inclint::names {

/// Any index may be asked about: one outside the tokens is Tok::End.
class BracketedTokens {
public:
  explicit BracketedTokens(ArrayRef<Token> Code);

  size_t size() const { return Code.size(); }
  const Token &operator[](size_t I) const {
    static const Token End;
    return I < size() ? Code[I] : End;
  }
  Tok kind(size_t I) const { return I < size() ? Kinds[I] : Tok::End; }
  bool is(size_t I, Tok K) const { return kind(I) == K; }
  bool spells(size_t I, StringRef Text) const {
    return (*this)[I].Text == Text;
  }
  /// The partner of the bracket at \p I; size() if it has none.
  size_t partner(size_t I) const { return Partners[I]; }
  /// The token after \p I, or after the group that it opens.
  size_t after(size_t I) const {
    return (isOpener(kind(I)) ? partner(I) : I) + 1;
  }
  /// The token after the template arguments at \p I; \p I if there are none.
  size_t afterAngles(size_t I) const;

private:
  ArrayRef<Token> Code;
  std::vector<Tok> Kinds;
  std::vector<uint32_t> Partners;
};

} // namespace inclint::names

#endif // INCLINT_NAMES_BRACKETS_H
