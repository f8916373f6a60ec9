#ifndef INCLINT_REPORT_QUIETING_H
#define INCLINT_REPORT_QUIETING_H

#include "Basic/LLVM.h"
#include "Frontend/DiscoveredFiles.h"
#include "Report/Findings.h"

namespace inclint {

/// If most findings lie in one directory that may not hold the project's own
/// code, a line that says which key quiets them; else empty.
std::string suggestQuieting(const Findings &Report, StringRef Root,
                            const DiscoveredFiles &Walk);

} // namespace inclint

#endif // INCLINT_REPORT_QUIETING_H
