#ifndef INCLINT_CONFIG_ANYCASE_H
#define INCLINT_CONFIG_ANYCASE_H

#include "Config/Config.h"

namespace inclint {

/// Makes the patterns of \p Settings match in any letter case, as names do on
/// some disks.
void matchInAnyCase(Config &Settings);

} // namespace inclint

#endif // INCLINT_CONFIG_ANYCASE_H
