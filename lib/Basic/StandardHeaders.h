#ifndef INCLINT_BASIC_STANDARDHEADERS_H
#define INCLINT_BASIC_STANDARDHEADERS_H

#include "Basic/LLVM.h"

namespace inclint {

enum class HeaderOrigin : uint8_t {
  Unknown,
  /// C, C++, POSIX or Windows supplies it, and including it twice does nothing.
  Standard,
  /// One of those that is made to be included again, such as `assert.h`.
  Repeatable,
};

/// Looks \p Spelling up in a built-in list, so that no host header is
/// consulted.
HeaderOrigin originOfHeader(StringRef Spelling);

inline bool isStandardHeader(StringRef Spelling) {
  return originOfHeader(Spelling) != HeaderOrigin::Unknown;
}

} // namespace inclint

#endif // INCLINT_BASIC_STANDARDHEADERS_H
