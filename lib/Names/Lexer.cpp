#include "Names/Lexer.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Names/Words.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace inclint::names {
namespace {

/// What a token that starts with each character is, if it ends there.
constexpr std::array<Tok, 256> makeKinds() {
  std::array<Tok, 256> Kinds{};
  for (unsigned C = 0; C < 128; ++C)
    Kinds[C] = (C | 32) - 'a' < 26 || C == '_' || C == '$' ? Tok::Identifier
               : C - '0' < 10                              ? Tok::Number
                                                           : Tok::Other;
  constexpr std::pair<unsigned char, Tok> Marks[] = {
      {'(', Tok::LeftParen},   {')', Tok::RightParen}, {'[', Tok::LeftSquare},
      {']', Tok::RightSquare}, {'{', Tok::LeftBrace},  {'}', Tok::RightBrace},
      {',', Tok::Comma},       {';', Tok::Semicolon},  {'~', Tok::Tilde}};
  for (const auto &Mark : Marks)
    Kinds[Mark.first] = Mark.second;
  return Kinds;
}
constexpr std::array<Tok, 256> Kinds = makeKinds();

Tok kindOf(char C) { return Kinds[static_cast<unsigned char>(C)]; }

/// Past the identifier characters at \p P, eight at a time: words differ in
/// length, so a loop over their bytes ends in a mispredicted branch.
const char *skipWord(const char *P) {
  constexpr uint64_t Ones = ~uint64_t(0) / 255, High = Ones * 128;
  for (;; P += 8) {
    uint64_t Bytes = llvm::support::endian::read64le(P), Low = Bytes & ~High;
    auto Within = [](uint64_t Of, unsigned First, unsigned Last) {
      return (Of + Ones * (128 - First)) & ~(Of + Ones * (127 - Last));
    };
    uint64_t Others = High & ~(Bytes | Within(Low | Ones * 32, 'a', 'z') |
                               Within(Low, '0', '9') | Within(Low, '_', '_') |
                               Within(Low, '$', '$'));
    if (Others)
      return P + __builtin_ctzll(Others) / 8;
  }
}

} // namespace

void Lexer::moveTo(const char *To) {
  static const auto CountLines = availableScanners().front().CountLines;
  if (uint32_t Lines = CountLines(StringRef(P, To - P))) {
    Line += Lines;
    for (LineStart = To; !isNewline(LineStart[-1]);)
      --LineStart;
  }
  P = To;
}

inline StringRef Lexer::takeWord() {
  const char *Start = P;
  P = skipWord(P);
  if (LLVM_LIKELY(*P != '\\') || !isIdentifierChar(*skipSplices(P)))
    return StringRef(Start, P - Start);
  SmallString<64> Joined;
  moveTo(readIdentifier(Start, Joined));
  Joined.append(8, '\0');
  return save(R.Memory, Joined).drop_back(8);
}

inline void Lexer::takeNumber() {
  for (;; ++P) {
    P = skipWord(P);
    bool IsSign = (*P == '+' || *P == '-') && (P[-1] | 32) == 'e';
    if (*P != '.' && !IsSign && !(*P == '\'' && isIdentifierChar(P[1])))
      return;
  }
}

void Lexer::takeLiteral() {
  const char *After = *P == '"' ? skipRawString(Begin, P, End) : P;
  moveTo(!After ? End : After != P ? After : skipLiteral(P, End));
}

bool Lexer::takeComment() {
  const char *After = skipComment(P, End);
  if (After == P)
    return false;
  StringRef Text = StringRef(P, After - P).drop_front(2).ltrim(' ');
  if (startsWith(Text, "IWYU pragma:") ||
      (P[1] == '*' && startsWith(Text, "#undef ")))
    Remarks.push_back({Text, Line});
  moveTo(After);
  return true;
}

inline Tok Lexer::takePunctuation() {
  char First = *P++;
  auto Takes = [&](char C) { return *P == C && (++P, true); };
  switch (First) {
  case '-':
    return Takes('>') ? Tok::Arrow : (Takes('=') || Takes('-'), Tok::Other);
  case '.':
    return P[0] == '.' && P[1] == '.' ? (P += 2, Tok::Ellipsis) : Tok::Dot;
  case '=':
    return Takes('=') ? Tok::Other : Tok::Assign;
  case '*':
    return Takes('=') ? Tok::Other : Tok::Star;
  case '&':
    return Takes('=') ? Tok::Other : (Takes('&'), Tok::Amp);
  case ':':
    return Takes(':') ? Tok::Scope : Takes('>') ? Tok::RightSquare : Tok::Colon;
  case '#':
    return Takes('#') ? Tok::HashHash : Tok::Hash;
  case '%':
    return Takes(':')   ? Tok::Hash
           : Takes('>') ? Tok::RightBrace
                        : (Takes('='), Tok::Other);
  case '<':
    if (Takes('<'))
      return R.Out.Shifts = true, Takes('='), Tok::Other;
    if (Takes('='))
      return Takes('>'), Tok::Other;
    if (P[0] == ':' && P[1] != ':')
      return ++P, Tok::LeftSquare;
    return Takes('%') ? Tok::LeftBrace : Tok::Less;
  case '>':
    R.Out.Shifts |= *P == '>' && P[-2] == ' ';
    return Takes('=') ? Tok::Other : Tok::Greater;
  case '@': // Objective-C.
    R.Out.Followed &= !startsWith(StringRef(P, End - P), "interface") &&
                      !startsWith(StringRef(P, End - P), "protocol");
    return Tok::Other;
  default:
    return Takes('='), Tok::Other;
  }
}

template <bool InDirective> bool Lexer::lex() {
  std::vector<Lexeme> &Tokens = R.Tokens;
  // How many tokens there were when the line began.
  size_t Before = Tokens.size();
  for (;;) {
    while (*P == ' ' || *P == '\t')
      ++P;
    Lexeme T = tokenAt(P, kindOf(*P));
    if (T.Kind == Tok::Identifier) {
      StringRef Text = takeWord();
      if (LLVM_UNLIKELY(*P == '"' || *P == '\'') && Text.size() <= 3 &&
          Text.find_first_not_of("LuU8R") == StringRef::npos)
        continue; // The prefix of a literal.
      T.Value = R.Words.intern(hashPadded(Text.data(), Text.size()), Text);
      T.Kind = R.Words[T.Value].Kind;
    } else if (T.Kind == Tok::Number) {
      const char *Start = P;
      takeNumber();
      // A small one may be pasted into a name.
      StringRef Text(Start, P - Start);
      T.Value = Text.size() > 2
                    ? NoWord
                    : R.Words.intern(hashPadded(Start, Text.size()), Text);
    } else if (T.Kind != Tok::Other) {
      ++P;
    } else if (isNewline(*P)) {
      if (InDirective)
        return true;
      LineStart = P += P[0] == '\r' && P[1] == '\n' ? 2 : 1;
      ++Line;
      Before = Tokens.size();
      continue;
    } else if (*P == '"' || *P == '\'') {
      takeLiteral();
      T.Kind = Tok::String;
    } else if (*P == '/' && takeComment()) {
      continue;
    } else if (*P == '\\' || static_cast<unsigned char>(*P) < ' ') {
      if (P >= End)
        return false;
      moveTo(std::max(P + 1, *P == '\\' ? skipSplice(P) : P));
      continue;
    } else {
      T.Kind = takePunctuation();
      if (!InDirective && T.Kind == Tok::Hash && Before == Tokens.size())
        return true;
    }
    Tokens.push_back(T);
  }
}

template bool Lexer::lex<false>();
template bool Lexer::lex<true>();

void Lexer::skipBlanks() {
  while (isBlank(*P))
    ++P;
  if (*P == '/' || *P == '\\')
    if (const char *Next = skipSpace(P, End); !isNewline(*Next) && Next < End)
      moveTo(Next);
}

StringRef Lexer::readName() {
  skipBlanks();
  return kindOf(*P) == Tok::Identifier ? takeWord() : StringRef(P, 0);
}

StringRef Lexer::readHeaderName() {
  skipBlanks();
  const char *Start = P;
  if (*P == '<' || *P == '"')
    moveTo(skipHeaderName(P, End));
  return StringRef(Start, P - Start);
}

} // namespace inclint::names
