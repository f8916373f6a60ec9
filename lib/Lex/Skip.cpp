#include "Lex/Skip.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Bytes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace inclint {

const char *skipSplice(const char *P) {
  const char *Next = P + 1;
  while (isBlank(*Next))
    ++Next;
  if (!isNewline(*Next))
    return P;
  return Next + (Next[0] == '\r' && Next[1] == '\n' ? 2 : 1);
}

const char *backOverSplice(const char *Begin, const char *P) {
  const char *Back = P - 1;
  if (Back > Begin && Back[0] == '\n' && Back[-1] == '\r')
    --Back;
  while (Back > Begin && isBlank(Back[-1]))
    --Back;
  return Back > Begin && Back[-1] == '\\' ? Back - 1 : P;
}

bool mayBeHalfACharacter(const char *Begin, const char *Backslash) {
  const char *Run = Backslash;
  while (Run > Begin && !llvm::isASCII(Run[-1]))
    --Run;
  StringRef Bytes(Run, Backslash - Run);
  const llvm::UTF8 *First = Bytes.bytes_begin();
  return skipSplice(Backslash) != Backslash &&
         !llvm::isLegalUTF8String(&First, Bytes.bytes_end());
}

/// Steps \p P back over one character and the splices after it, and returns
/// that character, or 0 at \p Begin.
static char takePrevious(const char *Begin, const char *&P) {
  P = backOverSplices(Begin, P);
  return P > Begin ? *--P : '\0';
}

const char *skipComment(const char *P, const char *End) {
  if (*P != '/')
    return P;
  const char *Second = skipSplices(P + 1), *Body = Second + 1;
  if (*Second == '/') {
    for (P = Body;; P = std::max(P + 1, skipSplice(P)))
      if (P = findAnyOf<'\n', '\r', '\\'>(P, End); P >= End || *P != '\\')
        return P;
  }
  if (*Second != '*')
    return P;
  for (P = Body; (P = static_cast<const char *>(std::memchr(P, '/', End - P)));
       ++P)
    if (closesComment(Body, P))
      return P + 1;
  return End;
}

const char *skipSpace(const char *P, const char *End) {
  for (;;) {
    while (isBlank(*P))
      ++P;
    if (*P != '\\' && *P != '/')
      return P;
    const char *Next = skipComment(skipSplices(P), End);
    if (Next == P)
      return P;
    P = Next;
  }
}

const char *skipSpaceAndLines(const char *P, const char *End) {
  // Old editors end a file with Ctrl-Z.
  while ((P = skipSpace(P, End)) < End &&
         (isNewline(*P) || *P == '\x1A' || !*P))
    ++P;
  return P;
}

const char *skipRawString(const char *Begin, const char *Quote,
                          const char *End) {
  constexpr size_t LongestDelimiter = 16;
  std::string Prefix;
  const char *Back = Quote;
  for (char C;
       Prefix.size() < 4 && isIdentifierChar(C = takePrevious(Begin, Back));)
    Prefix.insert(Prefix.begin(), C);
  if (Prefix != "R" && Prefix != "u8R" && Prefix != "uR" && Prefix != "UR" &&
      Prefix != "LR")
    return Quote;
  StringRef Rest(Quote + 1, End - Quote - 1);
  size_t Open =
      Rest.take_front(LongestDelimiter + 1).find_first_of("() \\\t\r\n");
  if (Open == StringRef::npos || Rest[Open] != '(')
    return Quote;
  std::string Closer = (")" + Rest.take_front(Open) + "\"").str();
  size_t Close = Rest.find(Closer, Open);
  return Close == StringRef::npos ? nullptr
                                  : Rest.data() + Close + Closer.size();
}

const char *skipSeparatedNumber(const char *Begin, const char *Apostrophe) {
  // The first character of the word before it, dots aside.
  char First = 0;
  const char *P = Apostrophe;
  for (char C; isIdentifierChar(C = takePrevious(Begin, P)) || C == '.';)
    First = C == '.' ? First : C;
  auto Separates = [](const char *At) {
    return *At == '\'' && isIdentifierChar(*skipSplices(At + 1));
  };
  if (!llvm::isDigit(First) || !Separates(Apostrophe))
    return Apostrophe;
  for (P = Apostrophe; isIdentifierChar(*P) || *P == '.' || Separates(P);)
    P = skipSplices(P + 1);
  return P;
}

const char *skipEscape(const char *P) {
  if (const char *Next = skipSplice(P); Next != P)
    return Next;
  P = skipSplices(P + 1);
  return isNewline(*P) ? P : P + 1;
}

const char *skipLiteral(const char *P, const char *End) {
  char Quote = *P++;
  while (P < End && !isNewline(*P)) {
    if (*P == Quote)
      return P + 1;
    P = *P == '\\' ? skipEscape(P) : P + 1;
  }
  return std::min(P, End);
}

const char *skipQuoted(const char *Begin, const char *Quote, const char *End) {
  const char *After = *Quote == '"' ? skipRawString(Begin, Quote, End) : Quote;
  return !After ? End : After != Quote ? After : skipLiteral(Quote, End);
}

const char *skipHeaderName(const char *P, const char *End) {
  char Closer = *P == '<' ? '>' : '"';
  for (const char *Q = skipSplices(P + 1); Q < End && !isNewline(*Q);
       Q = skipSplices(Q + 1))
    if (*Q == Closer)
      return Q + 1;
  return P;
}

// Clang sees no comments in such a line and GCC does, so a file that builds was
// written for the one to which it makes sense: a comment is closed before the
// next one opens.
const char *skipProse(const char *P, const char *End) {
  bool IsProse = false;
  const char *Q = skipSplices(P);
  for (; Q < End && !isNewline(*Q); Q = skipSplices(Q + 1)) {
    if (IsProse || Q[0] != '/' || Q[1] != '*')
      continue;
    StringRef Rest(Q + 2, End - Q - 2);
    IsProse = !Rest.take_front(Rest.find("/*")).contains("*/");
  }
  return IsProse ? Q : P;
}

const char *readIdentifier(const char *P, SmallVectorImpl<char> &Name) {
  Name.clear();
  for (;;) {
    const char *Start = P;
    while (isIdentifierChar(*P))
      ++P;
    Name.append(Start, P);
    const char *Next = skipSplices(P);
    if (Next == P || !isIdentifierChar(*Next))
      return P;
    P = Next;
  }
}

void appendUnspliced(const char *P, const char *End,
                     SmallVectorImpl<char> &Out) {
  while (const auto *Backslash =
             static_cast<const char *>(std::memchr(P, '\\', End - P))) {
    const char *Next = std::min(skipSplice(Backslash), End);
    Out.append(P, Backslash + (Next == Backslash));
    P = Next + (Next == Backslash);
  }
  Out.append(P, End);
}

const char *readLogicalLine(const char *P, const char *End,
                            SmallVectorImpl<char> &Line) {
  Line.clear();
  const char *Begin = P, *Run = P;
  bool AllowRaw = true;
  while ((P = findAnyOf<'\n', '\r', '/', '\\', '"', '\''>(P, End)) < End &&
         !isNewline(*P)) {
    const char *Next = P;
    if (*P == '/' && (Next = skipComment(P, End)) != P) {
      appendUnspliced(Run, P, Line);
      Line.push_back(' ');
      Run = Next;
    } else if (*P == '\\') {
      Next = skipSplice(P);
    } else if (*P == '"' || *P == '\'') {
      if (*P == '\'')
        Next = skipSeparatedNumber(Begin, P);
      else if (AllowRaw)
        AllowRaw = (Next = skipRawString(Begin, P, End));
      if (!Next || Next == P)
        Next = skipLiteral(P, End);
    }
    P = Next == P ? P + 1 : Next;
  }
  appendUnspliced(Run, P, Line);
  return P;
}

} // namespace inclint
