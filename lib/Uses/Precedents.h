// The orders in which the project's units read headers today. Of a header that
// was not read, this is all that can be known: if some unit compiles a file
// after it, then none of its macros spoils that file.

#ifndef INCLINT_USES_PRECEDENTS_H
#define INCLINT_USES_PRECEDENTS_H

#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include <map>
#include <mutex>

namespace inclint::uses {

class Precedents {
public:
  explicit Precedents(const HeaderGraph &Headers) : Headers(Headers) {}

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
  const Neighbours &of(NodeId Header) const;

private:
  Neighbours find(NodeId Header) const;

  const HeaderGraph &Headers;
  struct Entry {
    std::once_flag Once;
    Neighbours Found;
  };
  mutable std::mutex Adding;
  mutable std::map<NodeId, Entry> Known;
};

} // namespace inclint::uses

#endif // INCLINT_USES_PRECEDENTS_H
