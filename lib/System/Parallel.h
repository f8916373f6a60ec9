#ifndef INCLINT_SYSTEM_PARALLEL_H
#define INCLINT_SYSTEM_PARALLEL_H

#include "Basic/LLVM.h"
#include <functional>

namespace inclint {

/// Sets how many threads the loops below use in all, however they are nested; 0
/// means one for each core.
void setThreadCount(unsigned Count);

/// The most workers that a loop has: size per-worker state by this.
unsigned threadCount();

/// Calls \p Work for every index below \p Size. Workers take \p Grain indices
/// at a time, so a loop no longer than that starts no thread.
void parallelFor(size_t Size, size_t Grain,
                 function_ref<void(size_t Index, unsigned Worker)> Work);

/// Runs two jobs, at the same time if they are \p Large and a thread is free.
inline void runBoth(bool Large, function_ref<void()> First,
                    function_ref<void()> Second) {
  parallelFor(2, Large ? 1 : 2,
              [&](size_t Job, unsigned) { Job ? Second() : First(); });
}

/// Has \p Clean called when this thread, if a loop started it, has done its
/// work.
void atThreadEnd(std::function<void()> Clean);

/// For a `thread_local` \p T. MinGW frees such variables before it runs their
/// destructors, so they must have none.
template <typename T> class PerThread {
public:
  T &get() {
    if (!Value) {
      Value = new T;
      atThreadEnd([this] { delete std::exchange(Value, nullptr); });
    }
    return *Value;
  }

private:
  T *Value = nullptr;
};

/// One \p T for each worker, each on cache lines of its own.
template <typename T> class PerWorker {
public:
  PerWorker() : Slots(threadCount()) {}
  T &operator[](unsigned Worker) { return Slots[Worker].Value; }
  template <typename Visitor> void forEach(Visitor Visit) {
    for (Slot &S : Slots)
      Visit(S.Value);
  }

private:
  struct alignas(128) Slot {
    T Value;
  };
  std::vector<Slot> Slots;
};

} // namespace inclint

#endif // INCLINT_SYSTEM_PARALLEL_H
