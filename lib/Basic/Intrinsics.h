// The compiler extensions that inclint uses, each with a form in plain C++ for
// a compiler that lacks them, as MSVC does. -DINCLINT_PLAIN asks for that form.

#ifndef INCLINT_BASIC_INTRINSICS_H
#define INCLINT_BASIC_INTRINSICS_H

#include <bitset>
#include <cstdint>

#if defined(__GNUC__) && !defined(INCLINT_PLAIN)

/// Stands before a function, or after the parameters of a lambda.
#define INCLINT_INLINE __attribute__((always_inline))
/// Inlines all that a function calls.
#define INCLINT_FLATTEN __attribute__((flatten))
/// Makes a type a vector of sixteen bytes, with the operators of its elements.
#define INCLINT_VECTOR __attribute__((vector_size(16)))

#if defined(__x86_64__)
/// With this, <immintrin.h> has vectors that take the operators.
#define INCLINT_X86
/// For a function that may run only if hasAVX2().
#define INCLINT_AVX2 __attribute__((target("avx2,bmi,popcnt")))
#elif defined(__aarch64__)
#define INCLINT_NEON
#endif

#if defined(__APPLE__) && defined(INCLINT_X86)
#include <cpuid.h>
#endif

namespace inclint {
/// The place of the lowest bit of \p Bits, which are not all zero.
INCLINT_INLINE inline unsigned lowestBit(uint64_t Bits) {
  return __builtin_ctzll(Bits);
}
INCLINT_INLINE inline unsigned highestBit(uint64_t Bits) {
  return 63 - __builtin_clzll(Bits);
}
INCLINT_INLINE inline unsigned countBits(uint64_t Bits) {
  return __builtin_popcountll(Bits);
}
INCLINT_INLINE inline void prefetch(const void *Address) {
  __builtin_prefetch(Address);
  // GCC drops the calls of a function that only prefetches.
  __asm__ volatile("");
}
#ifdef INCLINT_X86
inline bool hasAVX2() {
#ifdef __APPLE__
  // Zig's runtime lacks the builtin's table. macOS always saves AVX's
  // registers.
  unsigned A, B, C, D;
  return __get_cpuid_count(7, 0, &A, &B, &C, &D) && B & bit_AVX2 && B & bit_BMI;
#else
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
#endif
}
#endif
} // namespace inclint

#else

#define INCLINT_INLINE
#define INCLINT_FLATTEN

namespace inclint {
inline unsigned countBits(uint64_t Bits) {
  return static_cast<unsigned>(std::bitset<64>(Bits).count());
}
inline unsigned lowestBit(uint64_t Bits) {
  return countBits(~Bits & (Bits - 1));
}
inline unsigned highestBit(uint64_t Bits) {
  for (unsigned Shift = 1; Shift < 64; Shift *= 2)
    Bits |= Bits >> Shift;
  return countBits(Bits) - 1;
}
inline void prefetch(const void *) {}
} // namespace inclint

#endif

#endif // INCLINT_BASIC_INTRINSICS_H
