// LLVM's parallel loops neither tell a task which worker runs it nor stay out
// of the way on a ten-file project, so these are built on its bare threads.

#include "System/Parallel.h"
#include "Basic/LLVM.h"
#include "System/FailureHandlers.h"
#include "System/Memory.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <functional>

namespace inclint {

static unsigned Threads = 1;
/// The threads that loops have started and that still work. Nested loops draw
/// on one allowance.
static std::atomic<unsigned> Started{0};

void setThreadCount(unsigned Count) {
  constexpr unsigned Most = 256;
  if (Count == 0)
    Count = llvm::hardware_concurrency().compute_thread_count();
  Threads = std::min(Count, Most);
}

unsigned threadCount() { return Threads; }

static thread_local std::vector<std::function<void()>> *Cleanups;

void atThreadEnd(std::function<void()> Clean) {
  if (Cleanups)
    Cleanups->push_back(std::move(Clean));
}

/// Calls \p Work until it is done, on a new thread.
static void help(function_ref<bool(unsigned)> Work, unsigned Worker) {
  expectHeapGrowth();
  std::vector<std::function<void()>> Own;
  Cleanups = &Own;
  withSpareStack([&] {
    while (Work(Worker)) {
    }
  });
  Cleanups = nullptr;
  for (const std::function<void()> &Clean : Own)
    Clean();
  --Started;
}

void parallelFor(size_t Size, size_t Grain,
                 function_ref<void(size_t, unsigned)> Work) {
  std::atomic<size_t> Next{0};
  auto RunBatch = [&](unsigned Worker) {
    size_t Begin = Next.fetch_add(Grain);
    for (size_t I = Begin, End = std::min(Size, Begin + Grain); I < End; ++I)
      Work(I, Worker);
    return Begin + Grain < Size;
  };
  size_t Wanted = std::min<size_t>(Threads, (Size + Grain - 1) / Grain);
  std::vector<llvm::thread> Helpers;
  do {
    // A thread that an outer loop lets go of can still join in.
    for (unsigned Now = Started;
         Helpers.size() + 1 < Wanted && Now + 1 < Threads;)
      if (Started.compare_exchange_weak(Now, Now + 1)) {
        // Work that is worth a thread needs memory to match.
        if (Helpers.empty())
          expectHeapGrowth();
        Helpers.emplace_back(
            [&, Worker = Helpers.size() + 1] { help(RunBatch, Worker); });
      }
  } while (RunBatch(0));
  for (llvm::thread &Helper : Helpers)
    Helper.join();
}

} // namespace inclint
