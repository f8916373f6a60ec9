// The checks. Each takes the graph and the configuration and adds findings to
// its context; none reads, writes or prints.

#ifndef INCLINT_PASSES_PASSES_H
#define INCLINT_PASSES_PASSES_H

#include "Passes/PassContext.h"

namespace inclint {

#define CHECK(Id, ...) void check##Id(PassContext &C);
#include "Basic/Checks.def"

/// Runs the pass of the check \p C is for.
inline void runPass(PassContext &C) {
  switch (C.Id) {
#define CHECK(Id, ...)                                                         \
  case Check::Id:                                                              \
    return check##Id(C);
#include "Basic/Checks.def"
  }
}

} // namespace inclint

#endif // INCLINT_PASSES_PASSES_H
