// Asks for huge pages, where that is possible. Touching fresh memory 4 KiB at a
// time took a sixth of a lint of Linux. `operator new` asks for each large
// block by itself.

#ifndef INCLINT_SYSTEM_MEMORY_H
#define INCLINT_SYSTEM_MEMORY_H

#include "Basic/LLVM.h"

namespace inclint {

/// Says that the calling thread is about to allocate many megabytes.
void expectHeapGrowth();

/// Says that the \p Size bytes at \p Block are about to be filled.
void expectFilling(void *Block, size_t Size);

/// reserve() for a list that may be large: SmallVector bypasses `operator new`.
template <typename T>
void reserveToFill(SmallVectorImpl<T> &List, size_t Count) {
  List.reserve(Count);
  expectFilling(List.data(), Count * sizeof(T));
}

} // namespace inclint

#endif // INCLINT_SYSTEM_MEMORY_H
