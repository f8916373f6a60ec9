#ifndef INCLINT_BASIC_CHECKS_H
#define INCLINT_BASIC_CHECKS_H

#include "Basic/LLVM.h"

namespace inclint {

enum class Severity : uint8_t { Off, Warning, Error };

enum class Check : uint8_t {
#define CHECK(Id, Name, Default, Code, Summary) Id,
#include "Basic/Checks.def"
};

struct CheckInfo {
  Check Id;
  StringRef Name;
  Severity Default;
  /// The number in codes such as `IL001`.
  unsigned Code;
  StringRef Summary;
};

/// Every check, in the order of the enumeration.
ArrayRef<CheckInfo> allChecks();

inline const CheckInfo &infoOf(Check C) {
  return allChecks()[static_cast<size_t>(C)];
}

std::optional<Check> findCheck(StringRef Name);

/// "unknown check 'x'", with a suggestion if there is one.
std::string describeUnknownCheck(StringRef Name);

/// "off", "warning" or "error".
StringRef nameOf(Severity S);

} // namespace inclint

#endif // INCLINT_BASIC_CHECKS_H
