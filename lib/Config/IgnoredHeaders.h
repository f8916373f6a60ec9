// The headers that `.clang-tidy` and `.clangd` files tell clang's include
// cleaner to leave alone.

#ifndef INCLINT_CONFIG_IGNOREDHEADERS_H
#define INCLINT_CONFIG_IGNOREDHEADERS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Regex.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

class IgnoredHeaders {
public:
  /// The names of the files that are for add().
  static constexpr const char *Names[] = {".clang-tidy", ".clangd"};

  /// Adds \p Text, the contents of \p Path. If its patterns cannot be read, it
  /// warns, and ignores every header.
  void add(StringRef Text, StringRef Path, Problems &Errors);

  /// Whether the file \p Includer ignores a header that goes by \p Name.
  bool contains(StringRef Includer, StringRef Name) const;

  struct Rule {
    std::vector<Regex> Headers;
    /// Of clangd: the paths, from its directory, that it is for and not for.
    std::vector<Regex> Only, Except;
  };

private:
  struct Directory {
    /// The nearest `.clang-tidy` that has the option decides, and so does one
    /// that does not inherit. Every `.clangd` above a file counts.
    std::optional<Rule> Tidy;
    std::vector<Rule> Clangd;
  };
  llvm::StringMap<Directory> Directories;
};

} // namespace inclint

#endif // INCLINT_CONFIG_IGNOREDHEADERS_H
