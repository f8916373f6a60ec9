// LLVM's parallel loops neither tell a task which worker runs it nor stay out
// of the way on a ten-file project, so these are built on its bare threads.

#include "System/Parallel.h"
#include "Basic/LLVM.h"
#include "System/Heap.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <csignal>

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

namespace {

/// The threads that help the caller with one piece of work.
class Helpers {
public:
  explicit Helpers(function_ref<void(unsigned)> Work) : Work(Work) {}
  ~Helpers() {
    for (llvm::thread &Other : Others)
      Other.join();
  }

  /// Starts threads until there are \p Count workers, or none is allowed.
  void recruit(size_t Count) {
    for (unsigned Now = Started;
         Others.size() + 1 < Count && Now + 1 < Threads;)
      if (Started.compare_exchange_weak(Now, Now + 1)) {
        // Work that is worth a thread needs memory to match.
        if (Others.empty())
          expectHeapGrowth();
        Others.emplace_back([this, Worker = Others.size() + 1] {
          expectHeapGrowth();
          runWithSpareStack(Work, Worker);
          --Started;
        });
      }
  }

private:
  function_ref<void(unsigned)> Work;
  std::vector<llvm::thread> Others;
};

} // namespace

void runWorkers(function_ref<void(unsigned)> Work) {
  Helpers Team(Work);
  Team.recruit(Threads);
  Work(0);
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
  auto Help = [&](unsigned Worker) {
    while (RunBatch(Worker)) {
    }
  };
  // A thread that an outer loop lets go of can still join in.
  Helpers Team(Help);
  do
    Team.recruit(std::min<size_t>(Threads, (Size + Grain - 1) / Grain));
  while (RunBatch(0));
}

} // namespace inclint
