// Steps over the lexical elements that are not tokens of a directive. Every
// function takes a pointer into SourceText::text(), relies on its zero padding,
// and returns where the cursor ends.

#ifndef INCLINT_LEX_SKIP_H
#define INCLINT_LEX_SKIP_H

#include "Basic/LLVM.h"

namespace inclint {

inline bool isNewline(char C) { return C == '\n' || C == '\r'; }
inline bool isBlank(char C) {
  return C == ' ' || C == '\t' || C == '\f' || C == '\v';
}

/// Past the backslash-newline at \p P; \p P itself if there is none. Compilers
/// allow blanks between the two.
const char *skipSplice(const char *P);

/// At the first character from \p P that is not part of a splice.
inline const char *skipSplices(const char *P) {
  for (const char *Next; *P == '\\' && (Next = skipSplice(P)) != P;)
    P = Next;
  return P;
}

/// At the backslash of the splice whose newline ends just before \p P; \p P
/// itself if none does.
const char *backOverSplice(const char *Begin, const char *P);

/// At the first of the splices that end just before \p P.
inline const char *backOverSplices(const char *Begin, const char *P) {
  for (const char *Earlier; P > Begin && isNewline(P[-1]) &&
                            (Earlier = backOverSplice(Begin, P)) != P;)
    P = Earlier;
  return P;
}

/// Whether the slash at \p Slash closes a comment whose text starts at \p Body.
inline bool closesComment(const char *Body, const char *Slash) {
  Slash = backOverSplices(Body, Slash);
  return Slash > Body && Slash[-1] == '*';
}

/// Whether \p Backslash ends its line after a byte that is not UTF-8, and so
/// may be the second half of a character, as in Shift JIS, GBK and Big5.
bool mayBeHalfACharacter(const char *Begin, const char *Backslash);

/// Past the comment that starts at \p P, or \p P itself if none does. The
/// newline that ends a line comment is not part of it.
const char *skipComment(const char *P, const char *End);

/// At the next token or newline, past blanks, comments and splices.
const char *skipSpace(const char *P, const char *End);

/// At the next token, on whatever line.
const char *skipSpaceAndLines(const char *P, const char *End);

/// Past the raw string whose opening quote is at \p Quote; \p Quote itself if
/// this is no raw string, and null if it is one that never ends.
const char *skipRawString(const char *Begin, const char *Quote,
                          const char *End);

/// Past the number in which \p Apostrophe separates digits; \p Apostrophe
/// itself if it opens a character literal.
const char *skipSeparatedNumber(const char *Begin, const char *Apostrophe);

/// Past the backslash at \p P within a literal, and what it escapes or splices.
const char *skipEscape(const char *P);

/// Past the string or character literal opened at \p P. One that is not closed
/// stops at the end of its line.
const char *skipLiteral(const char *P, const char *End);

/// Past the literal of any kind that \p Quote opens. A raw string that is not
/// closed stops at \p End.
const char *skipQuoted(const char *Begin, const char *Quote, const char *End);

/// Past the `<name>` or `"name"` at \p P, in which backslashes and slashes mean
/// nothing; \p P itself if it is not closed on its line.
const char *skipHeaderName(const char *P, const char *End);

/// At the newline that ends the prose of an `#error` at \p P, if that has a
/// `/*` which is no comment; otherwise \p P itself.
const char *skipProse(const char *P, const char *End);

/// Past the identifier at \p P, which goes to \p Name without its splices.
const char *readIdentifier(const char *P, SmallVectorImpl<char> &Name);

/// At the newline that ends the directive at \p P. The rest of its text goes to
/// \p Line, without splices and with a blank for each comment.
const char *readLogicalLine(const char *P, const char *End,
                            SmallVectorImpl<char> &Line);

/// Appends [\p P, \p End) to \p Out without splices.
void appendUnspliced(const char *P, const char *End,
                     SmallVectorImpl<char> &Out);

} // namespace inclint

#endif // INCLINT_LEX_SKIP_H
