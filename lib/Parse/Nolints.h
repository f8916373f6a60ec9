#ifndef INCLINT_PARSE_NOLINTS_H
#define INCLINT_PARSE_NOLINTS_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Parse/DirectiveList.h"

namespace inclint {

/// One entry for each name in each `NOLINT(...)`, `NOLINTNEXTLINE(...)` and
/// `NOLINTBEGIN(...)` of a file. Those without a list are other tools'
/// business.
ArrayRef<Nolint> parseNolints(DirectiveList &List, Arena &Memory);

} // namespace inclint

#endif // INCLINT_PARSE_NOLINTS_H
