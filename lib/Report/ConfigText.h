#ifndef INCLINT_REPORT_CONFIGTEXT_H
#define INCLINT_REPORT_CONFIGTEXT_H

#include "Basic/LLVM.h"
#include "Config/Config.h"

namespace inclint {

/// The commented `.inclint.yaml` that `inclint init` writes: all of \p Settings
/// that it proposes.
std::string describeConfig(const Config &Settings);

} // namespace inclint

#endif // INCLINT_REPORT_CONFIGTEXT_H
