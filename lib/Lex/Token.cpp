#include "Lex/Token.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Skip.h"
#include "llvm/ADT/StringExtras.h"
#include <cassert>

namespace inclint {

bool isLiteralPrefix(StringRef Word) {
  Word.consume_back("R");
  return Word.empty() || Word == "L" || Word == "u" || Word == "U" ||
         Word == "u8";
}

const char *skipNumber(const char *P, const char *End) {
  for (++P; P < End; ++P) {
    if (isIdentifierChar(*P) || *P == '.')
      continue;
    char Previous = llvm::toLower(P[-1]);
    bool Sign =
        (*P == '+' || *P == '-') && (Previous == 'e' || Previous == 'p');
    if (!Sign && !(*P == '\'' && P + 1 < End && isIdentifierChar(P[1])))
      break;
  }
  return P;
}

/// The literal that \p Text starts with, whose opening quote is at \p Quote.
static Token readLiteral(StringRef Text, const char *Quote) {
  // The text may lack padding, so no escape may be left open at its end.
  const char *End = Text.rtrim("\\ \t\f\v\r\n").end();
  const char *After = skipQuoted(Text.begin(), Quote, End);
  StringRef Body(Quote + 1, After - Quote - 1);
  bool IsClosed = Body.consume_back(StringRef(Quote, 1)) &&
                  (Body.size() - Body.rtrim('\\').size()) % 2 == 0;
  return {Text.take_front(After - Text.begin()), 0,
          !IsClosed       ? TokenKind::Other
          : *Quote == '"' ? TokenKind::String
                          : TokenKind::Character};
}

Token readToken(StringRef Text) {
  assert(!Text.empty());
  const char *Begin = Text.begin(), *End = Text.end(), *P = Begin;
  if (llvm::isDigit(*P) || (*P == '.' && P + 1 < End && llvm::isDigit(P[1])))
    return {Text.take_front(skipNumber(P, End) - P), 0, TokenKind::Number};
  while (P < End && isIdentifierChar(*P))
    ++P;
  if (P < End && (*P == '"' || *P == '\'') &&
      isLiteralPrefix(StringRef(Begin, P - Begin)))
    return readLiteral(Text, P);
  TokenKind Kind = P == Begin ? takePunctuator(P, End) : TokenKind::Identifier;
  return {StringRef(Begin, P - Begin), 0, Kind};
}

bool tokenize(StringRef Line, size_t Most, SmallVectorImpl<Token> &Tokens) {
  bool Space = false;
  while (!Line.empty()) {
    if (isBlank(Line[0]) || isNewline(Line[0]) || !Line[0]) {
      Space = true;
      Line = Line.drop_front();
      continue;
    }
    if (Most-- == 0)
      return false;
    Tokens.push_back(readToken(Line));
    Tokens.back().SpaceBefore = std::exchange(Space, false);
    Line = Line.drop_front(Tokens.back().Text.size());
  }
  return true;
}

std::string spell(ArrayRef<Token> Tokens) {
  std::string Text;
  for (const Token &T : Tokens) {
    if (T.SpaceBefore && !Text.empty())
      Text += ' ';
    Text += T.Text;
  }
  return Text;
}

} // namespace inclint
