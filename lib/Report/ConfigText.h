#ifndef INCLINT_REPORT_CONFIGTEXT_H
#define INCLINT_REPORT_CONFIGTEXT_H

#include "Config/Config.h"

namespace inclint {

/// The commented `.inclint.yaml` that `inclint init` writes: the exclusions,
/// flags, components, layers and project-wide limits of \p Settings.
std::string describeConfig(const Config &Settings);

} // namespace inclint

#endif // INCLINT_REPORT_CONFIGTEXT_H
