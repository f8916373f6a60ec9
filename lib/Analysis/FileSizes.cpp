#include "Analysis/FileSizes.h"
#include "System/Parallel.h"

namespace inclint {

std::vector<Closure> measureFiles(const IncludeGraph &G,
                                  const llvm::DenseSet<IncludeId> &Without) {
  auto Counts = [&](const Digraph::Edge &E) {
    return !Without.contains(E.Label);
  };
  Digraph Files =
      Without.empty() ? fileGraph(G) : fileGraph(G).filtered(Counts);
  std::vector<Closure> Sizes =
      measureClosures(Files, [&](FileId F) { return G.Files[F].Bytes; });

  for (FileId F = 0; F < Sizes.size(); ++F)
    if (G.Files[F].Compiled)
      Sizes[F] = {0, 0, G.Files[F].Bytes};
  auto Raise = [](Closure &Most, const Closure &Seen) {
    Most = {std::max(Most.Count, Seen.Count), std::max(Most.Depth, Seen.Depth),
            std::max(Most.Weight, Seen.Weight)};
  };
  PerWorker<std::vector<Closure>> Largest;
  parallelFor(G.Units.size(), 8, [&](size_t Index, unsigned Worker) {
    Subgraph Part(G, G.Units[Index].Includes);
    std::vector<Closure> Within =
        measureClosures(Part.Graph.filtered(Counts), [&](uint32_t Node) {
          return G.Files[Part.Files[Node]].Bytes;
        });
    Largest[Worker].resize(Sizes.size());
    for (uint32_t Node = 0; Node < Within.size(); ++Node)
      Raise(Largest[Worker][Part.Files[Node]], Within[Node]);
  });
  Largest.forEach([&](const std::vector<Closure> &Seen) {
    for (FileId F = 0; F < Seen.size(); ++F)
      Raise(Sizes[F], Seen[F]);
  });
  return Sizes;
}

} // namespace inclint
