// Searches of text, sixteen bytes at a time. Runs differ in length, so a loop
// over their bytes ends in a mispredicted branch.

#ifndef INCLINT_LEX_BYTES_H
#define INCLINT_LEX_BYTES_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include <cstring>

#ifdef INCLINT_X86
#include <emmintrin.h>
#else
#include "llvm/Support/Endian.h"
#endif

namespace inclint {

#ifdef INCLINT_VECTOR
using ByteBlock = unsigned char INCLINT_VECTOR;
#else
using ByteBlock = unsigned char;
#endif

INCLINT_INLINE inline ByteBlock loadBlock(const char *P) {
  ByteBlock Block;
  std::memcpy(&Block, P, sizeof(Block));
  return Block;
}

/// The place of the first byte for which a comparison held, or else their
/// count.
template <typename Comparison>
INCLINT_INLINE inline unsigned firstMarked(Comparison Marks) {
#if !defined(INCLINT_VECTOR)
  return !Marks;
#elif defined(INCLINT_X86)
  return lowestBit(_mm_movemask_epi8(__m128i(Marks)) | 0x10000);
#else
  for (unsigned Half : {0, 8})
    if (uint64_t Bits = llvm::support::endian::read64le(
            reinterpret_cast<const char *>(&Marks) + Half))
      return Half + lowestBit(Bits) / 8;
  return sizeof(ByteBlock);
#endif
}

/// Past the characters at \p P that \p Accepts marks. The text must be padded.
template <typename Test>
INCLINT_INLINE inline const char *skipRun(const char *P, Test Accepts) {
  for (;; P += sizeof(ByteBlock))
    if (unsigned At = firstMarked(Accepts(loadBlock(P)) == 0);
        At < sizeof(ByteBlock))
      return P + At;
}

/// Past the characters of an identifier at \p P, in padded text.
INCLINT_INLINE inline const char *skipWord(const char *P) {
  return skipRun(P, [](ByteBlock C) {
    return (ByteBlock((C | 32) - 'a') < 26) | (ByteBlock(C - '0') < 10) |
           (C == '_') | (C == '$') | (C > 127);
  });
}

/// At the first of \p Chars from \p P, or at \p End. This needs no padding.
template <char... Chars>
INCLINT_INLINE inline const char *findAnyOf(const char *P, const char *End) {
  for (; End - P >= ptrdiff_t(sizeof(ByteBlock)); P += sizeof(ByteBlock)) {
    ByteBlock Block = loadBlock(P);
    if (unsigned At = firstMarked(((Block == Chars) | ...));
        At < sizeof(ByteBlock))
      return P + At;
  }
  while (P < End && ((*P != Chars) && ...))
    ++P;
  return P;
}

/// StringRef::find() for a padded \p Text, several times as fast.
inline size_t findText(StringRef Text, StringRef Word, size_t At) {
  unsigned char First = Word.front(), Last = Word.back();
  while (At + Word.size() <= Text.size()) {
    const char *P = Text.data() + At;
    unsigned Step = firstMarked((loadBlock(P) == First) &
                                (loadBlock(P + Word.size() - 1) == Last));
    if (LLVM_LIKELY(Step == sizeof(ByteBlock))) {
      At += sizeof(ByteBlock);
      continue;
    }
    At += Step;
    if (startsWith(Text.substr(At), Word))
      return At;
    ++At;
  }
  return StringRef::npos;
}

/// The same for a place where \p Word is not part of a longer identifier.
inline size_t findWord(StringRef Text, StringRef Word, size_t At) {
  while ((At = findText(Text, Word, At)) != StringRef::npos &&
         ((At && isIdentifierChar(Text[At - 1])) ||
          isIdentifierChar(Text.data()[At + Word.size()])))
    ++At;
  return At;
}

} // namespace inclint

#endif // INCLINT_LEX_BYTES_H
