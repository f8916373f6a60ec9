#include "Names/Lexer.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Bytes.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Lex/Token.h"
#include "Names/NameCollector.h"
#include "Names/Words.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace inclint::names {
namespace {

/// The characters that tell the kind of the token that they start.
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

/// Whether the number \p Text ends in a suffix that is not one of C's.
bool hasUnit(StringRef Text) {
  return Text.back() > '9' && (Text[1] | 32) != 'x' &&
         Text.rtrim("uUlLfF").back() >= 'a';
}

INCLINT_INLINE inline const char *skipIndent(const char *P) {
  return skipRun(P, [](ByteBlock C) { return (C == ' ') | (C == '\t'); });
}

/// push_back() would read \p T whole while its parts are still being written,
/// which stalls the processor.
INCLINT_INLINE inline void append(std::vector<Lexeme> &Tokens, Lexeme T) {
  Lexeme &New = Tokens.emplace_back();
  New.Value = T.Value;
  New.Line = T.Line;
  New.Column = T.Column;
  New.Kind = T.Kind;
  New.Depth = T.Depth;
}

/// Whether \p T can be part of a table of values without naming anything.
bool isPlainValue(NameCollector &R, const Lexeme &T) {
  if (T.Kind == Tok::Number)
    return T.Value == NoWord || R.Words[T.Value].Text.back() <= '9' ||
           R.Words[T.Value].Text.back() == 'u';
  return T.Kind == Tok::String || T.Kind == Tok::Comma || T.Kind == Tok::Dot ||
         T.Kind == Tok::Additive || T.Kind == Tok::Other ||
         T.Kind == Tok::Star || T.Kind == Tok::Tilde || isOpener(T.Kind) ||
         isCloser(T.Kind);
}

/// The longest stretch of whole elements in \p Values, from a comma or a
/// string to before another.
ArrayRef<Lexeme> findElements(ArrayRef<Lexeme> Values) {
  ArrayRef<Lexeme> Longest;
  const Lexeme *First = nullptr;
  SmallVector<Tok, 8> Open;
  for (const Lexeme &T : Values) {
    if (isOpener(T.Kind) && First) {
      Open.push_back(T.Kind);
    } else if (isCloser(T.Kind)) {
      if (Open.empty() || closerOf(Open.pop_back_val()) != T.Kind) {
        First = nullptr;
        Open.clear();
      }
    } else if ((T.Kind == Tok::Comma || T.Kind == Tok::String) &&
               Open.empty()) {
      First = First ? First : &T;
      if (size_t(&T - First) > Longest.size())
        Longest = {First, &T};
    }
  }
  return Longest;
}

} // namespace

void Lexer::makeRoom(size_t First) {
  ArrayRef<Lexeme> Last =
      ArrayRef<Lexeme>(R.Tokens).drop_front(First).take_back(2 * Stride);
  size_t Count = 0;
  while (Count < Last.size() && isPlainValue(R, Last.rbegin()[Count]))
    ++Count;
  if (ArrayRef<Lexeme> Spare = findElements(Last.take_back(Count));
      Spare.size() > Stride / 2) {
    auto At = R.Tokens.begin() + (Spare.data() - R.Tokens.data());
    R.Tokens.erase(At, At + Spare.size());
  }
  Room = R.Tokens.size() + Stride;
}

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
  Joined.append(HashPadding, '\0');
  return save(R.Memory, Joined).drop_back(HashPadding);
}

/// The function or object that \p Literal names, if \p Before ends with the
/// start of an attribute such as `alias("name")`.
static StringRef findAliased(NameCollector &R, ArrayRef<Lexeme> Before,
                             StringRef Literal) {
  if (Before.size() < 2 || Before.back().Kind != Tok::LeftParen ||
      Before.end()[-2].Kind != Tok::Identifier)
    return "";
  StringRef Attribute = R.Words[Before.end()[-2].Value].Text.trim('_');
  if (Attribute != "alias" && Attribute != "ifunc" && Attribute != "weakref")
    return "";
  StringRef Name = Literal.trim('"');
  if (size_t Length = 0;
      (Name.consume_front("_ZL") || Name.consume_front("_Z")) &&
      !Name.consumeInteger(10, Length))
    Name = Name.take_front(Length);
  return llvm::all_of(Name, isIdentifierChar) ? Name : "";
}

bool Lexer::takeComment() {
  const char *After = skipComment(P, End);
  if (After == P)
    return false;
  StringRef Text = StringRef(P, After - P).drop_front(2).ltrim(' ');
  if (P[1] == '*' && startsWith(Text, "#undef "))
    Remarks.push_back({Text, Line});
  // Prose may speak of a pragma, but not on the line of a directive.
  const char *First = LineStart;
  while (isBlank(*First))
    ++First;
  bool MayFollowText = *First == '#';
  for (size_t At = MayFollowText ? Text.find("IWYU pragma:") : 0;
       startsWith(Text.substr(At), "IWYU pragma:");
       At = Text.find("IWYU pragma:", At + 1))
    Remarks.push_back({Text.substr(At), Line});
  moveTo(After);
  return true;
}

inline Tok Lexer::takePunctuation() {
  const char *Start = P;
  Tok Kind = classOf(takePunctuator(P, End));
  if (LLVM_UNLIKELY((*Start == '<' || *Start == '>') && Start[1] == *Start)) {
    R.Out.Shifts |= *Start == '<' || (Start > Begin && Start[-1] == ' ');
    // Each may close a list of template arguments.
    if (*Start == '>')
      return P = Start + 1, Tok::Greater;
  } else if (LLVM_UNLIKELY(*Start == '@')) { // Objective-C.
    R.Out.Followed &= !startsWith(StringRef(P, End - P), "interface") &&
                      !startsWith(StringRef(P, End - P), "protocol");
  }
  return Kind;
}

template <bool InDirective> bool Lexer::lex() {
  std::vector<Lexeme> &Tokens = R.Tokens;
  // How many tokens there were when the line began.
  size_t Before = Tokens.size();
  const size_t First = Before;
  auto Append = [&](Lexeme T) INCLINT_INLINE {
    if (LLVM_UNLIKELY(Tokens.size() >= Room)) {
      makeRoom(First);
      Before = 0;
      if (R.isFull())
        return P = End, false;
    }
    return append(Tokens, T), true;
  };
  // A small one may be the `0` of `#if 0`, and a suffix may be a call.
  auto SetNumber = [&](Lexeme &T, StringRef Text) INCLINT_INLINE {
    T.Value = Text.size() > 2 && !hasUnit(Text)
                  ? NoWord
                  : R.Words.intern(hashPadded(Text.data(), Text.size()), Text);
  };
  auto SetWord = [&](Lexeme &T, StringRef Text) INCLINT_INLINE {
    T.Value = R.Words.intern(hashPadded(Text.data(), Text.size()), Text);
    Word &W = R.Words[T.Value];
    T.Kind = W.Kind;
    if (!InDirective)
      W.InCode = W.Kind == Tok::Identifier;
  };
  for (;;) {
    // Most tokens are plain words and marks, which need no more than this.
    const char *At = P;
    for (;;) {
      At += *At == ' ';
      Lexeme T = tokenAt(At, kindOf(*At));
      if (T.Kind == Tok::Identifier) {
        const char *After = skipWord(At);
        if (LLVM_UNLIKELY((*After == '"') | (*After == '\'') |
                          (*After == '\\')))
          break;
        StringRef Text(At, After - At);
        SetWord(T, Text);
        At = After;
      } else if (T.Kind == Tok::Number) {
        const char *After = skipWord(At);
        if ((*After == '.') | (*After == '\'') | (*After == '+') |
            (*After == '-'))
          break;
        SetNumber(T, StringRef(At, After - At));
        At = After;
      } else if (T.Kind != Tok::Other) {
        ++At;
      } else if (!InDirective && *At == '\n') {
        LineStart = ++At;
        ++Line;
        Before = Tokens.size();
        At = skipIndent(At);
        continue;
      } else {
        break;
      }
      if (!Append(T))
        return false;
    }
    P = skipIndent(At);
    Lexeme T = tokenAt(P, kindOf(*P));
    if (T.Kind == Tok::Identifier) {
      StringRef Text = takeWord();
      if (LLVM_UNLIKELY(*P == '"' || *P == '\'') && isLiteralPrefix(Text))
        continue;
      SetWord(T, Text);
    } else if (T.Kind == Tok::Number) {
      const char *Start = P;
      P = skipNumber(P, End);
      SetNumber(T, StringRef(Start, P - Start));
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
      const char *Start = P;
      moveTo(skipQuoted(Begin, P, End));
      T.Kind = Tok::String;
      if (StringRef Name = findAliased(R, Tokens, StringRef(Start, P - Start));
          !Name.empty()) {
        T.Kind = Tok::Identifier;
        T.Value = R.Words.intern(Name);
      }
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
    if (!Append(T))
      return false;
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

void Lexer::peekLine(SmallVectorImpl<char> &Text) const {
  readLogicalLine(P, End, Text);
}

StringRef Lexer::readLoneNumber() {
  const char *Start = skipIndent(P), *After = skipWord(Start);
  StringRef Text(Start, After - Start);
  if (kindOf(*Start) != Tok::Number || !isNewline(*After) ||
      (Text.size() > 2 ? hasUnit(Text) : Text.back() > '9'))
    return "";
  // One blank does as well as many.
  Start -= Start > std::exchange(P, After);
  return StringRef(Start, After - Start);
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
