#ifndef INCLINT_PREPROCESS_COMPILEDATABASE_H
#define INCLINT_PREPROCESS_COMPILEDATABASE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// One entry of a `compile_commands.json`, as it is written.
struct DatabaseEntry {
  std::string Directory, File;
  /// One of these is empty.
  std::string Command;
  std::vector<std::string> Arguments;
  /// The value of `file`.
  Span Where;
};

/// Parses \p Text, the contents of \p Path. Stops at the first mistake.
std::vector<DatabaseEntry> parseDatabase(StringRef Text, StringRef Path,
                                         Problems &Errors);

} // namespace inclint

#endif // INCLINT_PREPROCESS_COMPILEDATABASE_H
