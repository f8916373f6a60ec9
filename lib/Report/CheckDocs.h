#ifndef INCLINT_REPORT_CHECKDOCS_H
#define INCLINT_REPORT_CHECKDOCS_H

#include "Basic/Checks.h"
#include "Basic/LLVM.h"

namespace inclint {

/// The page in docs/checks on \p Id, in Markdown and without its heading.
StringRef documentationOf(Check Id);

} // namespace inclint

#endif // INCLINT_REPORT_CHECKDOCS_H
