// A file's C++20 module declarations and imports.

#ifndef INCLINT_PARSE_MODULES_H
#define INCLINT_PARSE_MODULES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lex/Token.h"
#include "Parse/Parser.h"

namespace inclint {

struct ModuleDirective {
  enum class Kind : uint8_t {
    Interface,      ///< `export module a;`, or a partition, exported or not.
    Implementation, ///< `module a;`, which imports `a`.
    Import,
    HeaderUnit,
  };
  Kind What;
  /// As written, without blanks or delimiters: `a.b`, `a:part`, `:part`, `a.h`.
  StringRef Name;
  Span Where;
  /// The first directive after it, and the branch that holds it.
  uint32_t NextDirective, InBranch;
  bool Angled = false;
};

/// The name that \p Tokens start with; empty if they start with none, or go on
/// with anything but attributes or a semicolon.
std::string spellModuleName(ArrayRef<Token> Tokens);

/// \p Name, with the module's own name in front if it is only a partition's.
/// \p Declared is from the declaration of the unit that imports it.
std::string fullModuleName(StringRef Name, StringRef Declared);

/// Those of \p File, which is at \p Path, in the order of the text. `module;`
/// and `module :private;` name nothing, and are left out.
std::vector<ModuleDirective> parseModules(ParsedFile &File, StringRef Path,
                                          Arena &Memory);

} // namespace inclint

#endif // INCLINT_PARSE_MODULES_H
