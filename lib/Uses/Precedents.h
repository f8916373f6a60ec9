// The orders in which the project's units read headers today. Of a header that
// was not read, this is all that can be known: if some unit compiles a file
// after it, then none of its macros spoils that file.

#ifndef INCLINT_USES_PRECEDENTS_H
#define INCLINT_USES_PRECEDENTS_H

#include "Basic/LLVM.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/OnDemand.h"
#include <atomic>

namespace inclint::uses {

class Precedents {
public:
  Precedents(const HeaderGraph &Headers, const std::vector<NodeSet> &Reach)
      : Headers(Headers), Reach(Reach), Known(Headers.size()),
        Steps(Headers.size()) {}

  /// The headers that some unit reads before one, that all of its units do,
  /// and that some unit reads after it.
  struct Neighbours {
    NodeSet Before, AlwaysBefore, After;
    bool HasUnits = false;

    /// Whether some unit reads it without \p Other before it.
    bool doesWithout(NodeId Other) const {
      return HasUnits && !AlwaysBefore.contains(Other);
    }
  };
  /// Any thread may ask.
  const Neighbours &of(NodeId Header) const {
    return Known.get(Header, [&] { return find(Header); });
  }

private:
  Neighbours find(NodeId Header) const;

  const HeaderGraph &Headers;
  const std::vector<NodeSet> &Reach;
  OnDemand<Neighbours> Known;
  /// For each unit, how many files and includes it reads; 0 until that is
  /// known.
  mutable std::vector<std::atomic<uint32_t>> Steps;
};

} // namespace inclint::uses

#endif // INCLINT_USES_PRECEDENTS_H
