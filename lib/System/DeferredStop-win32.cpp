// Windows tells of Ctrl-C and of a closed console on a thread of its own, and
// ends the program when that thread has been answered. So the thread waits.

#include "System/DeferredStop.h"
#include "System/Win32.h"
#include <atomic>
#include <memory>

namespace inclint {

static std::atomic<bool> StopWasAsked;
static std::atomic<unsigned> Deferrers;

static BOOL WINAPI awaitDeferrers(DWORD) {
  StopWasAsked = true;
  while (Deferrers)
    ::Sleep(10);
  return FALSE;
}

DeferredStop::DeferredStop() {
  [[maybe_unused]] static BOOL IsInstalled =
      ::SetConsoleCtrlHandler(awaitDeferrers, TRUE);
  ++Deferrers;
}

DeferredStop::~DeferredStop() {
  if (--Deferrers == 0 && isPending())
    ::ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool DeferredStop::isPending() { return StopWasAsked; }

std::shared_ptr<void> blockStop() { return std::make_shared<DeferredStop>(); }

} // namespace inclint
