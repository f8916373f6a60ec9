// The scanner's loop, written once for every instruction set.
//
// Only five characters can change what a later hash means: quotes, apostrophes,
// slashes, and the hash and percent sign themselves. The loop jumps between
// them a block at a time and never looks at line ends: whether a hash starts a
// line is found by looking back from it. It also stops at
// backslashes, and where three letters suggest `import`, `export` or `module`.
//
// An instruction set supplies Width and `match<Chars...>(P)`, a mask with a bit
// for each of the Width bytes at P that is one of Chars.

#ifndef INCLINT_LEX_SCANLOOP_H
#define INCLINT_LEX_SCANLOOP_H

#include "Basic/FileFacts.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "llvm/Support/Compiler.h"

namespace inclint {

/// Reads the directive whose name follows \p P into \p Result, and returns
/// where scanning goes on.
const char *readDirective(StringRef Text, const char *Hash, const char *P,
                          ScanResult &Result);

/// As readDirective, for the line whose first word is at \p Start. Returns null
/// if it is not about modules.
const char *readModuleLine(StringRef Text, const char *Start,
                           ScanResult &Result);

// Everything is inlined into an entry point that carries the target attribute.
template <typename Isa> class ScanLoop {
public:
  ScanLoop(StringRef Text, ScanResult &Result)
      : Begin(Text.begin()), End(Text.end()), Result(Result) {}

  INCLINT_INLINE void run() {
    Result.Directives.clear();
    Result.ModuleLines.clear();
    Result.Nolints.clear();
    Result.DoubtfulSplice.reset();
    Result.OpenComment.reset();
    // Resume is where the last element ended; marks before it lie within one.
    const char *Resume = Begin;
    for (const char *Block = Begin; Block < End;
         Block = std::max(Block + Isa::Width, Resume))
      for (uint64_t Marks = marksAt(Block); Marks; Marks &= Marks - 1)
        if (const char *P = Block + lowestBit(Marks); P >= Resume)
          Resume = skipElement(P);
  }

  INCLINT_INLINE static uint32_t countLines(StringRef Part) {
    uint32_t Count = 0;
    for (size_t I = 0; I < Part.size(); I += Isa::Width) {
      const char *P = Part.data() + I;
      uint64_t Ends = Isa::template match<'\n'>(P);
      if (uint64_t Returns = Isa::template match<'\r'>(P))
        Ends |= Returns & ~Isa::template match<'\n'>(P + 1);
      if (Part.size() - I < Isa::Width)
        Ends &= (uint64_t(1) << (Part.size() - I)) - 1;
      Count += countBits(Ends);
    }
    return Count;
  }

private:
  INCLINT_INLINE static uint64_t marksAt(const char *P) {
    return Isa::template match<'#', '"', '\'', '/', '%', '\\'>(P) |
           (Isa::template match<'m', 'x'>(P) &
            Isa::template match<'p', 'o'>(P + 1) &
            Isa::template match<'t', 'l'>(P + 4));
  }

  /// At the first of Chars from \p P, or at End.
  template <char... Chars>
  INCLINT_INLINE const char *find(const char *P) const {
    for (; P < End; P += Isa::Width)
      if (uint64_t Marks = Isa::template match<Chars...>(P))
        return P + lowestBit(Marks);
    return End;
  }

  /// As find, within a comment, noting each NOLINT on the way.
  template <char... Chars>
  INCLINT_INLINE const char *findInComment(const char *P) {
    for (; P < End; P += Isa::Width) {
      uint64_t Marks = Isa::template match<Chars...>(P);
      uint64_t Words =
          Isa::template match<'N'>(P) & Isa::template match<'L'>(P + 2);
      for (Words &= Marks ^ (Marks - 1); LLVM_UNLIKELY(Words);
           Words &= Words - 1)
        if (const char *Word = P + lowestBit(Words);
            std::memcmp(Word, "NOLINT", 6) == 0)
          Result.Nolints.push_back(Word - Begin);
      if (Marks)
        return P + lowestBit(Marks);
    }
    return End;
  }

  INCLINT_INLINE const char *skipElement(const char *P) {
    if (*P == '#')
      return skipHash(P, P + 1);
    if (*P == '/')
      return skipSlash(P);
    if (*P == '"')
      return skipString(P);
    if (*P == '\'') {
      const char *Next = skipSeparatedNumber(Begin, P);
      return Next != P ? Next : skipLiteral(P, End);
    }
    if (*P == '%') {
      const char *Second = skipSplices(P + 1);
      return *Second == ':' ? skipHash(P, Second + 1) : P + 1;
    }
    if (*P == '\\')
      noteBackslash(P);
    return skipKeyword(P);
  }

  INCLINT_INLINE void noteBackslash(const char *P) {
    if (LLVM_UNLIKELY(P > Begin && P[-1] & 0x80) && !Result.DoubtfulSplice &&
        mayBeHalfACharacter(Begin, P))
      Result.DoubtfulSplice = P - Begin;
  }

  /// \p P is a letter of a keyword of modules, or its first splice, or neither.
  INCLINT_INLINE const char *skipKeyword(const char *P) {
    constexpr int Letters = 6;
    const char *Start = P;
    while (Start > Begin && P - Start < Letters && isIdentifierChar(Start[-1]))
      --Start;
    const char *Next =
        (*Start == 'i' || *Start == 'e' || *Start == 'm') && startsLine(Start)
            ? readModuleLine(StringRef(Begin, End - Begin), Start, Result)
            : nullptr;
    return Next ? Next : P + 1;
  }

  /// Whether only blanks and comments precede \p P on its logical line.
  bool startsLine(const char *P) const {
    for (;;) {
      if (P == CommentEnd)
        return CommentStartsLine;
      if (P == Begin)
        return true;
      if (isBlank(P[-1])) {
        --P;
        continue;
      }
      if (!isNewline(P[-1]))
        return false;
      const char *Splice = backOverSplice(Begin, P);
      if (Splice == P)
        return true;
      P = Splice;
    }
  }

  INCLINT_INLINE const char *skipHash(const char *Hash, const char *Name) {
    bool PlainlyFirst = Hash - Begin >= 2 && Hash[-1] == '\n' &&
                        Hash[-2] != '\\' &&
                        (Hash[-2] > ' ' || Hash[-2] == '\n');
    if (!PlainlyFirst && !startsLine(Hash))
      return Name;
    // Nine directives in ten are this one.
    if (std::memcmp(Name, "define", 6) != 0 ||
        (Name[6] != ' ' && Name[6] != '\t'))
      return readDirective(StringRef(Begin, End - Begin), Hash, Name, Result);
    Directive &Define = Result.Directives.emplace_back();
    Define.Hash = Hash - Begin;
    Define.Body = Name + 6 - Begin;
    Define.Kind = DirectiveKind::Define;
    return Name + 6;
  }

  INCLINT_INLINE const char *skipSlash(const char *Slash) {
    const char *Second = skipSplices(Slash + 1), *Body = Second + 1, *P = Body;
    if (*Second == '/') {
      for (; (P = findInComment<'\n', '\r'>(P)) < End; ++P) {
        const char *Splice = backOverSplice(Body, P + 1);
        if (Splice == P + 1)
          break;
        noteBackslash(Splice);
      }
      return P;
    }
    if (*Second != '*')
      return Slash + 1;
    for (; (P = findInComment<'/', '\\'>(P)) < End; ++P) {
      if (*P == '\\')
        noteBackslash(P);
      if (*P == '\\' || !closesComment(Body, P))
        continue;
      if (!isNewline(*++P)) {
        CommentStartsLine = startsLine(Slash);
        CommentEnd = P;
      }
      return P;
    }
    Result.OpenComment = Slash - Begin;
    return End;
  }

  INCLINT_INLINE const char *skipString(const char *P) {
    // Each raw string that never ends costs a search of the rest of the file.
    constexpr unsigned MostOpenRawStrings = 4;
    if (P > Begin && (P[-1] == 'R' || isNewline(P[-1])) &&
        OpenRawStrings < MostOpenRawStrings) {
      const char *Next = skipRawString(Begin, P, End);
      if (Next && Next != P)
        return Next;
      OpenRawStrings += !Next;
    }
    for (++P; (P = find<'"', '\\', '\n', '\r'>(P)) < End; P = skipEscape(P)) {
      if (*P != '\\')
        return P + 1;
      noteBackslash(P);
    }
    return End;
  }

  const char *Begin, *End;
  ScanResult &Result;
  /// The last block comment that had more after it on its line.
  const char *CommentEnd = nullptr;
  bool CommentStartsLine = false;
  unsigned OpenRawStrings = 0;
};

} // namespace inclint

#endif // INCLINT_LEX_SCANLOOP_H
