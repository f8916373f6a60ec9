#include "System/DeferredStop.h"
#include <atomic>
#include <csignal>
#include <initializer_list>
#include <memory>

namespace inclint {

static std::atomic<int> PendingSignal;

/// One that the user has ignored, as `nohup` does, stays ignored.
static void handleStopWith(void (*Handler)(int)) {
  for (int Signal : {SIGINT, SIGTERM, SIGHUP})
    if (std::signal(Signal, Handler) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
}

DeferredStop::DeferredStop() {
  handleStopWith([](int Signal) { PendingSignal = Signal; });
}

DeferredStop::~DeferredStop() {
  handleStopWith(SIG_DFL);
  if (isPending())
    std::raise(PendingSignal);
}

bool DeferredStop::isPending() { return PendingSignal != 0; }

std::shared_ptr<void> blockStop() {
  sigset_t Held, Before;
  sigemptyset(&Held);
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
    sigaddset(&Held, Signal);
  pthread_sigmask(SIG_BLOCK, &Held, &Before);
  return {nullptr,
          [Before](void *) { pthread_sigmask(SIG_SETMASK, &Before, nullptr); }};
}

} // namespace inclint
