// A Python file that only assigns data to names, as a `DEPS` file does. It is
// read, and never run.

#ifndef INCLINT_CONFIG_PYTHONDATA_H
#define INCLINT_CONFIG_PYTHONDATA_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

struct PythonValue {
  /// A tuple is a List. What only running could give is Computed.
  enum class Kind : uint8_t { None, False, True, String, List, Dict, Computed };
  Kind What = Kind::None;
  Span Where;
  std::string Text;
  /// The items of a list, or each key of a dictionary and then its value.
  std::vector<PythonValue> Items;
};

/// The last value of each name that \p Text, the contents of \p Path, assigns.
/// Stops at the first thing that is not data, which it reports.
llvm::StringMap<PythonValue> parsePythonData(StringRef Text, StringRef Path,
                                             Problems &Errors);

} // namespace inclint

#endif // INCLINT_CONFIG_PYTHONDATA_H
