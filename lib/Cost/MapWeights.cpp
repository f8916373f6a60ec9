#include "Cost/MapWeights.h"
#include "Basic/LLVM.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

static std::vector<std::pair<FileId, uint32_t>> rank(const View &In,
                                                     const Digraph &Graph) {
  std::vector<Closure> Sizes =
      measureClosures(Graph, [](FileId) -> uint64_t { return 0; });
  std::vector<std::pair<FileId, uint32_t>> Ranked;
  for (FileId F = 0; F < Sizes.size(); ++F)
    if (Sizes[F].Count && In.holds(F) && In.G.Files[F].Selected)
      Ranked.emplace_back(F, Sizes[F].Count);
  llvm::stable_sort(
      Ranked, [](const auto &A, const auto &B) { return A.second > B.second; });
  return Ranked;
}

MapWeights weighMaps(const View &In) {
  return {rank(In, In.Graph), rank(In, In.Graph.reversed())};
}

} // namespace inclint
