#include "System/Memory.h"

// A sanitizer has a heap of its own, and is slow to give out large blocks.
#if defined(__GLIBC__) && !defined(INCLINT_SANITIZED)

#include <cstdint>
#include <cstdlib>
#include <malloc.h>
#include <mutex>
#include <new>
#include <sys/mman.h>

namespace inclint {

constexpr size_t HugePage = 2 << 20;

void expectFilling(void *Block, size_t Size) {
  if (Size < HugePage || !Block)
    return;
  uintptr_t Skip = -reinterpret_cast<uintptr_t>(Block) % 4096;
  ::madvise(static_cast<char *>(Block) + Skip, Size - Skip, MADV_HUGEPAGE);
}

/// glibc asks for huge pages only if told so before the program starts, so this
/// takes a block from the thread's heap, asks for them, and gives the block
/// back.
void expectHeapGrowth() {
  // The largest block that glibc can be told to take from a heap.
  constexpr size_t Largest = 32 << 20, Size = Largest - HugePage / 2;
  static std::once_flag Tuned;
  std::call_once(Tuned, [] {
    ::mallopt(M_MMAP_THRESHOLD, Largest);
    ::mallopt(M_TRIM_THRESHOLD, 4 * Largest);
  });
  void *Blocks[] = {std::malloc(Size), std::malloc(Size)};
  for (void *Block : Blocks) {
    expectFilling(Block, Size);
    std::free(Block);
  }
}

} // namespace inclint

/// The library's `operator delete` calls std::free().
void *operator new(size_t Size) { // NOLINT(misc-new-delete-overloads)
  for (;;) {
    if (void *Block = std::malloc(Size)) {
      inclint::expectFilling(Block, Size);
      return Block;
    }
    std::new_handler Handler = std::get_new_handler();
    Handler ? Handler() : std::abort();
  }
}

#else

void inclint::expectFilling(void *, size_t) {}
void inclint::expectHeapGrowth() {}

#endif
