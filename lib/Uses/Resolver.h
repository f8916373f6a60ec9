// Matches what one file mentions with what its headers declare.

#ifndef INCLINT_USES_RESOLVER_H
#define INCLINT_USES_RESOLVER_H

#include "Basic/LLVM.h"
#include "Uses/FileUse.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"

namespace inclint::uses {

/// Each thread has its own.
class Resolver {
public:
  explicit Resolver(const Knowledge &Known) : Ctx(Known) {}

  /// With \p Matches, also says how each name was matched.
  FileUse resolve(NodeId File, std::vector<Match> *Matches = nullptr);
  /// Tells more of the last file that was resolved.
  const Resolution &last() const { return Ctx; }

private:
  Resolution Ctx;
};

} // namespace inclint::uses

#endif // INCLINT_USES_RESOLVER_H
