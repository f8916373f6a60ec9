#include "Lex/Token.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Skip.h"
#include "llvm/ADT/StringExtras.h"
#include <cassert>

namespace inclint {
namespace {

using K = TokenKind;

struct Punctuator {
  char Spelling[5];
  TokenKind Kind;
};

/// Longer ones first.
constexpr Punctuator Punctuators[] = {
    {"(", K::LeftParen},  {")", K::RightParen},    {",", K::Comma},
    {"&&", K::And},       {"||", K::Or},           {"%:%:", K::HashHash},
    {"...", K::Ellipsis}, {"##", K::HashHash},     {"%:", K::Hash},
    {"::", K::Other},     {"<<", K::ShiftLeft},    {">>", K::ShiftRight},
    {"<=", K::LessEqual}, {">=", K::GreaterEqual}, {"==", K::Equal},
    {"!=", K::NotEqual},  {"#", K::Hash},          {"?", K::Question},
    {":", K::Colon},      {"!", K::Not},           {"~", K::Tilde},
    {"*", K::Star},       {"/", K::Slash},         {"%", K::Percent},
    {"+", K::Plus},       {"-", K::Minus},         {"<", K::Less},
    {">", K::Greater},    {"&", K::BitAnd},        {"^", K::BitXor},
    {"|", K::BitOr}};

size_t numberSize(StringRef Text) {
  size_t I = 1;
  for (; I < Text.size(); ++I) {
    char C = Text[I], Previous = llvm::toLower(Text[I - 1]);
    bool Sign = (C == '+' || C == '-') && (Previous == 'e' || Previous == 'p');
    bool Separator =
        C == '\'' && I + 1 < Text.size() && isIdentifierChar(Text[I + 1]);
    if (!isIdentifierChar(C) && C != '.' && !Sign && !Separator)
      break;
  }
  return I;
}

/// The literal whose opening quote is at \p Open in \p Text. One that is not
/// closed ends with its line.
Token readLiteral(StringRef Text, size_t Open) {
  size_t I = Open + 1;
  for (; I < Text.size() && !isNewline(Text[I]); ++I) {
    if (Text[I] == Text[Open])
      return {Text.take_front(I + 1), 0,
              Text[Open] == '"' ? K::String : K::Character};
    if (Text[I] == '\\')
      I += startsWith(Text.substr(I + 1), "\r\n") ? 2 : 1;
  }
  return {Text.take_front(I), 0, K::Other};
}

/// The token at the start of \p Text, where a quote follows \p Word: a literal
/// with that prefix, or else the word alone.
Token readQuoted(StringRef Text, StringRef Word) {
  size_t Size = Word.size();
  if (Word.empty() || Word == "L" || Word == "u" || Word == "U" || Word == "u8")
    return readLiteral(Text, Size);
  if (endsWith(Word, "R") && Size <= 3 && Text[Size] == '"') {
    std::string Close =
        (")" + Text.drop_front(Size + 1).split('(').first + "\"").str();
    if (size_t At = Text.find(Close, Size); At != StringRef::npos)
      return {Text.take_front(At + Close.size()), 0, K::String};
  }
  return {Word, 0, K::Identifier};
}

} // namespace

Token readToken(StringRef Text) {
  assert(!Text.empty());
  const char *Begin = Text.begin(), *End = Text.end(), *P = Begin;
  if (llvm::isDigit(*P) || (*P == '.' && P + 1 < End && llvm::isDigit(P[1])))
    return {Text.take_front(numberSize(Text)), 0, K::Number};
  while (P < End && isIdentifierChar(*P))
    ++P;
  StringRef Word(Begin, P - Begin);
  if (P < End && (*P == '"' || *P == '\''))
    return readQuoted(Text, Word);
  if (P != Begin)
    return {Word, 0, K::Identifier};
  for (const Punctuator &Known : Punctuators)
    if (Known.Spelling[0] == *P && startsWith(Text, Known.Spelling))
      return {StringRef(P, std::strlen(Known.Spelling)), 0, Known.Kind};
  return {StringRef(P, 1), 0, K::Other};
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
