// A header may get by on what its includers bring:
//
//   // seq.h
//   template <class T> void add(T) { static_assert(std::is_integral_v<T>); }
//
// When <type_traits> leaves a source that calls `add`, the include that makes
// up for it belongs in seq.h, where the name is.

#ifndef INCLINT_USES_SUPPLEMENTS_H
#define INCLINT_USES_SUPPLEMENTS_H

#include "Basic/LLVM.h"
#include "Uses/Cutter.h"
#include "Uses/UseFacts.h"
#include "Uses/Uses.h"

namespace inclint::uses {

/// After \p Cut has spread: redoes it so that what it adds for the sake of
/// other headers goes into those, and returns the fixes of `missing-include`
/// that it then counts on. If there are none, or they do not help, \p Cut is as
/// it was.
std::vector<MissingInclude> supplementHeaders(const UseFacts &All, Cutter &Cut,
                                              size_t MostFiles,
                                              size_t MostRestored);

} // namespace inclint::uses

#endif // INCLINT_USES_SUPPLEMENTS_H
