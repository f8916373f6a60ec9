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

/// The value of \p Key in the mapping \p N; a Null node if it is absent.
inline const YAMLNode &get(const YAMLNode &N, StringRef Key) {
  static const YAMLNode Absent;
  for (size_t I = 0; I < N.Keys.size(); ++I)
    if (N.Keys[I].Text == Key)
      return N.Items[I];
  return Absent;
}

/// A list of one may be written as its item.
inline ArrayRef<YAMLNode> itemsOf(const YAMLNode &N) {
  if (N.What == YAMLNode::Kind::Sequence || N.What == YAMLNode::Kind::Null)
    return N.Items;
  return N;
}

constexpr const char *BackslashHint =
    "in double quotes a backslash starts an escape, so write paths with '/'";

/// Parses \p Text, the contents of \p Path. Gives a Null node if it is not
/// YAML.
YAMLNode parseYAML(StringRef Text, StringRef Path, Problems &Errors);

/// The same for a file that may hold several documents.
std::vector<YAMLNode> parseYAMLDocuments(StringRef Text, StringRef Path,
                                         Problems &Errors);

} // namespace inclint

#endif // INCLINT_CONFIG_YAMLTREE_H
