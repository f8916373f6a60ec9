#ifndef INCLINT_SYSTEM_PROGRESS_H
#define INCLINT_SYSTEM_PROGRESS_H

#include "Basic/LLVM.h"
#include <atomic>
#include <chrono>
#include <mutex>

namespace inclint {

/// A counter on standard error for a long step. It shows only on a terminal and
/// after half a second, and erases itself at the end.
class Progress {
public:
  Progress(StringRef Label, size_t Total);
  ~Progress();

  /// Counts one item. Any thread may call this.
  void step();

private:
  using Clock = std::chrono::steady_clock;

  StringRef Label;
  size_t Total;
  bool OnTerminal;
  bool Shown = false;
  std::atomic<size_t> Done{0};
  std::mutex Drawing;
  Clock::time_point NextDraw;
};

} // namespace inclint

#endif // INCLINT_SYSTEM_PROGRESS_H
