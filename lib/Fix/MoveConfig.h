#ifndef INCLINT_FIX_MOVECONFIG_H
#define INCLINT_FIX_MOVECONFIG_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"

namespace inclint {

struct MovedConfig {
  std::string Text;
  /// The patterns and flags that name what moves, and could not be rewritten.
  std::vector<Span> Left;
};

/// \p Text, from which \p Settings was read, with each pattern and search
/// directory that spells out \p From, or a path beneath it, leading to \p To.
/// All else stays as it is, comments too.
MovedConfig movePaths(const Config &Settings, StringRef Text, StringRef From,
                      StringRef To);

} // namespace inclint

#endif // INCLINT_FIX_MOVECONFIG_H
