// Character sets, by way of ICU, macOS or Windows. The converters of glibc are
// shared libraries, which a static program cannot safely load.

#ifndef INCLINT_SYSTEM_CHARSET_H
#define INCLINT_SYSTEM_CHARSET_H

#include "Basic/LLVM.h"

namespace inclint {

/// The converter's name for the character set that a user or a compiler flag
/// calls \p Name; nothing if it has no such set.
std::optional<std::string> findCharset(StringRef Name);

/// The message for a name that findCharset() does not know.
std::string describeUnknownCharset(StringRef Name);

/// A Converter.
bool convertCharset(StringRef Bytes, StringRef From, StringRef To,
                    std::string &Out);

/// \p Name with each letter and its accents as one character: Unicode's NFC.
std::string composeAccents(StringRef Name);

} // namespace inclint

#endif // INCLINT_SYSTEM_CHARSET_H
