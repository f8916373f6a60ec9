// A YAML document as a plain tree that knows where each value was written.

#ifndef INCLINT_CONFIG_YAMLTREE_H
#define INCLINT_CONFIG_YAMLTREE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

struct YAMLNode {
  enum class Kind : uint8_t { Null, Scalar, Sequence, Mapping };
  Kind What = Kind::Null;
  Span Where;
  std::string Text;
  /// The items of a sequence, or the values of a mapping.
  std::vector<YAMLNode> Items;
  /// The keys of a mapping, all scalars and all different.
  std::vector<YAMLNode> Keys;
};

/// Parses \p Text, the contents of \p Path. Gives a Null node if it is not
/// YAML.
YAMLNode parseYAML(StringRef Text, StringRef Path, Problems &Errors);

} // namespace inclint

#endif // INCLINT_CONFIG_YAMLTREE_H
