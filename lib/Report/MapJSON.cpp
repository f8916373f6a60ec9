#include "Report/MapJSON.h"
#include "Basic/Text.h"
#include "llvm/Support/JSON.h"

namespace inclint {
namespace {

llvm::json::Value nameOrNull(StringRef Name) {
  return Name.empty() ? llvm::json::Value(nullptr) : validUTF8(Name);
}

void writeMap(llvm::json::OStream &J, const MapRecord &Map,
              StringRef Directory) {
  static constexpr const char *DirectNames[] = {"no", "maybe", "yes"};
  J.attribute("file", validUTF8(shortPath(Map.File, Directory)));
  J.attribute("root", nameOrNull(Map.root().Name));
  J.attribute("direction", Map.Reverse ? "reverse" : "forward");
  J.attribute("direction_assumed", Map.DirectionAssumed);
  J.attribute("real_edges", Map.RealEdges);
  J.attributeArray("nodes", [&] {
    for (const MapNode &N : Map.Nodes)
      J.object([&] {
        J.attribute("id", N.Id);
        J.attribute("name", nameOrNull(N.Name));
        J.attribute("direct", DirectNames[static_cast<size_t>(N.Direct)]);
      });
  });
  J.attributeArray("edges", [&] {
    for (const MapEdge &E : Map.Edges)
      J.array([&] {
        J.value(Map.Nodes[E.From].Id);
        J.value(Map.Nodes[E.To].Id);
      });
  });
}

} // namespace

void writeMapsJSON(llvm::json::OStream &J, const IncludeGraph &G,
                   StringRef Directory) {
  J.attributeArray("maps", [&] {
    for (const MapRecord &Map : G.Maps)
      if (G.Files[Map.Site].Selected)
        J.object([&] { writeMap(J, Map, Directory); });
  });
}

} // namespace inclint
