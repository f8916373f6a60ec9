#ifndef INCLINT_PASSES_DEPSVIOLATION_H
#define INCLINT_PASSES_DEPSVIOLATION_H

#include "Passes/PassContext.h"

namespace inclint {

struct Surroundings;

/// The part of forbidden-include that `DEPS` files drive. Passes over the
/// includes in \p Reported, and adds its own to them.
void checkDepsRules(PassContext &C, const Surroundings &Around,
                    llvm::BitVector &Reported);

} // namespace inclint

#endif // INCLINT_PASSES_DEPSVIOLATION_H
