// Compiles the scanner's loop for each instruction set, and picks among them.

#include "Lex/Scanner.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Lex/ScanLoop.h"

#if defined(INCLINT_X86)
#include <immintrin.h>
#elif defined(INCLINT_NEON)
#include <arm_neon.h>
#endif

namespace inclint {
namespace {

struct Scalar {
  static constexpr size_t Width = 1;
  template <char... Chars> static uint64_t match(const char *P) {
    return ((*P == Chars) || ...);
  }
};

template <typename Isa> void scan(StringRef Text, ScanResult &Result) {
  ScanLoop<Isa>(Text, Result).run();
}

template <typename Isa> uint32_t countLines(StringRef Part) {
  return ScanLoop<Isa>::countLines(Part);
}

#if defined(INCLINT_X86)

struct SSE2 {
  static constexpr size_t Width = 32;
  template <char... Chars> static uint64_t half(const char *P) {
    __m128i Bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(P));
    return _mm_movemask_epi8(
        (_mm_cmpeq_epi8(Bytes, _mm_set1_epi8(Chars)) | ...));
  }
  template <char... Chars> static uint64_t match(const char *P) {
    return half<Chars...>(P) | half<Chars...>(P + 16) << 16;
  }
};

struct AVX2 {
  static constexpr size_t Width = 64;
  /// The one of Chars whose low four bits are \p Low; else a byte with others.
  template <char... Chars> static constexpr char withLowBits(int Low) {
    char Found = Low ^ 1;
    ((Found = (Chars & 15) == Low ? Chars : Found), ...);
    return Found;
  }
  /// Where Chars differ in their low four bits, a table finds all at once.
  template <char... Chars, size_t... Places>
  INCLINT_AVX2 static __m256i compare(__m256i Bytes,
                                      std::index_sequence<Places...>) {
    if constexpr (sizeof...(Chars) > 1 &&
                  ((withLowBits<Chars...>(Chars & 15) == Chars) && ...)) {
      const __m256i Table =
          _mm256_setr_epi8(withLowBits<Chars...>(Places % 16)...);
      return _mm256_cmpeq_epi8(Bytes, _mm256_shuffle_epi8(Table, Bytes));
    } else {
      return (_mm256_cmpeq_epi8(Bytes, _mm256_set1_epi8(Chars)) | ...);
    }
  }
  template <char... Chars> INCLINT_AVX2 static uint64_t half(const char *P) {
    __m256i Bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(P));
    return static_cast<uint32_t>(_mm256_movemask_epi8(
        compare<Chars...>(Bytes, std::make_index_sequence<32>())));
  }
  template <char... Chars> INCLINT_AVX2 static uint64_t match(const char *P) {
    return half<Chars...>(P) | half<Chars...>(P + 32) << 32;
  }
};

INCLINT_AVX2 INCLINT_FLATTEN void scanAVX2(StringRef Text, ScanResult &Result) {
  ScanLoop<AVX2>(Text, Result).run();
}

INCLINT_AVX2 INCLINT_FLATTEN uint32_t countLinesAVX2(StringRef Part) {
  return ScanLoop<AVX2>::countLines(Part);
}

#elif defined(INCLINT_NEON)

struct NEON {
  static constexpr size_t Width = 64;
  /// Each matching byte keeps only the bit of its place within eight.
  template <char... Chars> static uint8x16_t quarter(const char *P) {
    const uint8x16_t Places = {1, 2, 4, 8, 16, 32, 64, 128,
                               1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t Bytes = vld1q_u8(reinterpret_cast<const uint8_t *>(P));
    return (vceqq_u8(Bytes, vdupq_n_u8(Chars)) | ...) & Places;
  }
  template <char... Chars> static uint64_t match(const char *P) {
    uint8x16_t Sums = vpaddq_u8(
        vpaddq_u8(quarter<Chars...>(P), quarter<Chars...>(P + 16)),
        vpaddq_u8(quarter<Chars...>(P + 32), quarter<Chars...>(P + 48)));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(Sums, Sums)), 0);
  }
};

#endif

} // namespace

ArrayRef<Scanner> availableScanners() {
  static const Scanner All[] = {
#if defined(INCLINT_X86)
    {"avx2", scanAVX2, countLinesAVX2},
    {"sse2", scan<SSE2>, countLines<SSE2>},
#elif defined(INCLINT_NEON)
    {"neon", scan<NEON>, countLines<NEON>},
#endif
    {"scalar", scan<Scalar>, countLines<Scalar>},
  };
#if defined(INCLINT_X86)
  if (!hasAVX2())
    return ArrayRef<Scanner>(All).drop_front();
#endif
  return All;
}

} // namespace inclint
