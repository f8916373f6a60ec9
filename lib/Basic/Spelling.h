#ifndef INCLINT_BASIC_SPELLING_H
#define INCLINT_BASIC_SPELLING_H

#include "Basic/LLVM.h"

namespace inclint {

/// How many letters, of either case, must change to turn \p A into \p B; more
/// than \p Bound if that many will not do. Takes linear time, since names that
/// differ at places far apart count as unlike.
unsigned editDistance(StringRef A, StringRef B, unsigned Bound);

} // namespace inclint

#endif // INCLINT_BASIC_SPELLING_H
