// LLVM's parallel loops neither tell a task which worker runs it nor stay out
// of the way on a ten-file project, so these are built on its bare threads.

#include "Basic/Parallel.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <csignal>

namespace inclint {

static unsigned Threads = 1;

void setThreadCount(unsigned Count) {
  constexpr unsigned Most = 256;
  if (Count == 0)
    Count = llvm::hardware_concurrency().compute_thread_count();
  Threads = std::min(Count, Most);
}

unsigned threadCount() { return Threads; }

/// Gives the thread a spare stack, on which a crash can be reported even when
/// the stack is what ran out.
static void runWithSpareStack(function_ref<void(unsigned)> Work,
                              unsigned Worker) {
  char Spare[1 << 16];
  stack_t Stack{}, Before{};
  Stack.ss_sp = Spare;
  Stack.ss_size = sizeof(Spare);
  ::sigaltstack(&Stack, &Before);
  Work(Worker);
  ::sigaltstack(&Before, nullptr);
}

void runWorkers(unsigned Count, function_ref<void(unsigned)> Work) {
  std::vector<llvm::thread> Others;
  for (unsigned Worker = 1; Worker < Count; ++Worker)
    Others.emplace_back([Work, Worker] { runWithSpareStack(Work, Worker); });
  Work(0);
  for (llvm::thread &Other : Others)
    Other.join();
}

void parallelFor(size_t Size, size_t Grain,
                 function_ref<void(size_t, unsigned)> Work) {
  std::atomic<size_t> Next{0};
  size_t Batches = (Size + Grain - 1) / Grain;
  runWorkers(std::min<size_t>(Threads, Batches), [&](unsigned Worker) {
    for (size_t Begin; (Begin = Next.fetch_add(Grain)) < Size;)
      for (size_t I = Begin, End = std::min(Size, Begin + Grain); I < End; ++I)
        Work(I, Worker);
  });
}

} // namespace inclint
