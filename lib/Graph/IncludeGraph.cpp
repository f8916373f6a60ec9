#include "Graph/IncludeGraph.h"

namespace inclint {

const FileFacts File::NoFacts;

StringRef nameOf(Via V) {
  static constexpr const char *Names[] = {
      "relative", "search-path", "inferred",  "forced",
      "map",      "external",    "ambiguous", "unresolved"};
  return Names[static_cast<size_t>(V)];
}

std::string IncludeGraph::targetOf(const Include &I) const {
  // A system header's path differs between machines; its spelling does not.
  if (I.To != NoFile && !Files[I.To].System)
    return Files[I.To].Path.str();
  return (I.Form.Angled ? "<" + I.Spelling + ">" : "\"" + I.Spelling + "\"")
      .str();
}

Key IncludeGraph::keyOf(const Include &I) const {
  return {Files[I.Site].Path, targetOf(I)};
}

} // namespace inclint
