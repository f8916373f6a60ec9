// Searches of text, sixteen bytes at a time. Runs differ in length, so a loop
// over their bytes ends in a mispredicted branch.

#ifndef INCLINT_LEX_BYTES_H
#define INCLINT_LEX_BYTES_H

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#else
#include "llvm/Support/Endian.h"
#endif

namespace inclint {

using ByteBlock = unsigned char __attribute__((vector_size(16)));

[[gnu::always_inline]] inline ByteBlock loadBlock(const char *P) {
  ByteBlock Block;
  std::memcpy(&Block, P, sizeof(Block));
  return Block;
}

/// The place of the first byte for which a comparison held, or else 16.
template <typename Comparison>
[[gnu::always_inline]] inline unsigned firstMarked(Comparison Marks) {
#ifdef __SSE2__
  return __builtin_ctz(_mm_movemask_epi8(__m128i(Marks)) | 0x10000);
#else
  for (unsigned Half : {0, 8})
    if (uint64_t Bits = llvm::support::endian::read64le(
            reinterpret_cast<const char *>(&Marks) + Half))
      return Half + __builtin_ctzll(Bits) / 8;
  return sizeof(ByteBlock);
#endif
}

/// Past the characters at \p P that \p Accepts marks. The text must be padded.
template <typename Test>
[[gnu::always_inline]] inline const char *skipRun(const char *P, Test Accepts) {
  for (;; P += sizeof(ByteBlock))
    if (unsigned At = firstMarked(~Accepts(loadBlock(P)));
        At < sizeof(ByteBlock))
      return P + At;
}

/// At the first of \p Chars from \p P, or at \p End. This needs no padding.
template <char... Chars>
[[gnu::always_inline]] inline const char *findAnyOf(const char *P,
                                                    const char *End) {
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

/// The first offset from \p At where the padded \p Text has the whole word \p
/// Word, or else npos.
inline size_t findWord(StringRef Text, StringRef Word, size_t At) {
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
    if (startsWith(Text.substr(At), Word) &&
        !(At && isIdentifierChar(Text[At - 1])) &&
        !isIdentifierChar(P[Step + Word.size()]))
      return At;
    ++At;
  }
  return StringRef::npos;
}

} // namespace inclint

#endif // INCLINT_LEX_BYTES_H
