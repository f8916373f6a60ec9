// include-what-you-use's mapping files, which say what to include for the sake
// of a header or a name.

#ifndef INCLINT_CONFIG_MAPPINGS_H
#define INCLINT_CONFIG_MAPPINGS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Regex.h"
#include "Config/YAMLTree.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

struct Mapping {
  /// The header to include, without its delimiters.
  std::string Header;
  /// What is mapped may not be included itself.
  bool IsPrivate = false;
  /// Of a name: the namespace or class right around it, if any.
  std::string Scope;
};

class Mappings {
public:
  /// Adds \p Text, the contents of \p Path. Returns its `ref` entries.
  std::vector<YAMLNode> add(StringRef Text, StringRef Path, Problems &Errors);

  bool hasHeaders() const { return !Headers.empty() || !Patterns.empty(); }
  bool hasNames() const { return !Names.empty(); }

  /// Those of a header, which \p Spelling names with its delimiters.
  std::vector<Mapping> ofHeader(StringRef Spelling) const;
  /// Those of the unqualified \p Name.
  ArrayRef<Mapping> ofName(StringRef Name) const;

private:
  void addEntry(bool IsName, const YAMLNode &Entry, StringRef Path,
                Problems &Errors);

  llvm::StringMap<std::vector<Mapping>> Headers, Names;
  std::vector<std::pair<Regex, Mapping>> Patterns;
};

} // namespace inclint

#endif // INCLINT_CONFIG_MAPPINGS_H
