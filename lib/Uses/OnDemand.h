#ifndef INCLINT_USES_ONDEMAND_H
#define INCLINT_USES_ONDEMAND_H

#include "Basic/LLVM.h"
#include "Uses/NodeSet.h"
#include <atomic>

namespace inclint::uses {

/// A value for each node, worked out when some thread first asks for it. Two
/// threads may both do that, and must get equal results.
template <typename T> class OnDemand {
public:
  explicit OnDemand(size_t Nodes) : Values(Nodes) {}
  ~OnDemand() {
    for (const auto &Value : Values)
      delete Value.load();
  }

  template <typename Finder> const T &get(NodeId N, Finder Find) const {
    const T *Known = Values[N].load(std::memory_order_acquire);
    if (LLVM_LIKELY(Known))
      return *Known;
    auto Made = std::make_unique<const T>(Find());
    return Values[N].compare_exchange_strong(Known, Made.get())
               ? *Made.release()
               : *Known;
  }

private:
  mutable std::vector<std::atomic<const T *>> Values;
};

} // namespace inclint::uses

#endif // INCLINT_USES_ONDEMAND_H
