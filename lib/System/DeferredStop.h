#ifndef INCLINT_SYSTEM_DEFERREDSTOP_H
#define INCLINT_SYSTEM_DEFERREDSTOP_H

#include <memory>

namespace inclint {

/// While one lives, a signal that asks the program to stop is only noted, so
/// that long work can end and clean up. The destructor obeys the signal. Unlike
/// a blocked signal, it still stops the programs that this one runs.
class DeferredStop {
public:
  DeferredStop();
  ~DeferredStop();
  DeferredStop(const DeferredStop &) = delete;
  DeferredStop &operator=(const DeferredStop &) = delete;

  /// Any thread may ask.
  static bool isPending();
};

/// While the result lives, the signals that ask a program to stop are held
/// back.
std::shared_ptr<void> blockStop();

} // namespace inclint

#endif // INCLINT_SYSTEM_DEFERREDSTOP_H
