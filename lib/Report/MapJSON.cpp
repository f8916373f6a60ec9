#include "Report/MapJSON.h"
#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"

namespace inclint {
namespace {

void writeMap(JSONWriter &J, const MapRecord &Map, const Places &Paths) {
  static constexpr const char *DirectNames[] = {"no", "maybe", "yes"};
  J.text("file", Paths.display(Map.File));
  J.textOrNull("root", Map.root().Name);
  J.attribute("direction", Map.Reverse ? "reverse" : "forward");
  J.attribute("direction_assumed", Map.DirectionAssumed);
  J.attribute("real_edges", Map.RealEdges);
  J.attributeArray("nodes", [&] {
    for (const MapNode &N : Map.Nodes)
      J.object([&] {
        J.attribute("id", N.Id);
        J.textOrNull("name", N.Name);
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

void writeMapsJSON(JSONWriter &J, const IncludeGraph &G, const Places &Paths) {
  J.attributeArray("maps", [&] {
    for (const MapRecord &Map : G.Maps)
      if (G.Files[Map.Site].Selected)
        J.object([&] { writeMap(J, Map, Paths); });
  });
}

} // namespace inclint
