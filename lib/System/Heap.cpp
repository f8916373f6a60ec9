// Touching fresh memory 4 KiB at a time took a sixth of a lint of Linux. glibc
// asks for huge pages only if told so before the program starts, so this takes
// a block from the thread's heap, asks for them, and gives the block back.

#include "System/Heap.h"
#include <cstdint>
#include <cstdlib>
#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace inclint {

void expectHeapGrowth() {
// A sanitizer has a heap of its own, and is slow to give out large blocks.
#if defined(__GLIBC__) && !defined(INCLINT_SANITIZED)
  // The largest block that glibc can be told to take from a heap.
  constexpr uintptr_t Largest = 32 << 20, HugePage = 2 << 20,
                      Size = Largest - HugePage / 2;
  static std::once_flag Tuned;
  std::call_once(Tuned, [] {
    ::mallopt(M_MMAP_THRESHOLD, Largest);
    ::mallopt(M_TRIM_THRESHOLD, 4 * Largest);
  });
  void *Blocks[] = {std::malloc(Size), std::malloc(Size)};
  for (void *Block : Blocks) {
    uintptr_t Skip = -reinterpret_cast<uintptr_t>(Block) % 4096;
    if (Block)
      ::madvise(static_cast<char *>(Block) + Skip, Size - Skip, MADV_HUGEPAGE);
    std::free(Block);
  }
#endif
}

} // namespace inclint
