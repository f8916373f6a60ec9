// What `inclint init` prints.

#ifndef INCLINT_REPORT_INITFORMAT_H
#define INCLINT_REPORT_INITFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Report/Findings.h"
#include "Structure/Membership.h"

namespace inclint {

/// The commented `.inclint.yaml` that `inclint init` writes: all of \p Settings
/// that it proposes.
std::string describeConfig(const Config &Settings);

/// One sentence on the configuration that was written.
std::string describeProposal(const Config &Proposed, const Places &Paths);

/// Sums up, in one screen, the findings that \p BaselinePath now accepts.
void printAdoption(const Findings &Report, const Config &Settings,
                   const Membership &Members, StringRef BaselinePath,
                   raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_INITFORMAT_H
