#ifndef INCLINT_SYSTEM_HEAP_H
#define INCLINT_SYSTEM_HEAP_H

namespace inclint {

/// Says that the calling thread is about to allocate many megabytes.
void expectHeapGrowth();

} // namespace inclint

#endif // INCLINT_SYSTEM_HEAP_H
