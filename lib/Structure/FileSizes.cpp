#include "Structure/FileSizes.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/Closure.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

std::vector<IncludeId>
distinctIncludes(const IncludeGraph &G, FileId F,
                 function_ref<bool(const Include &)> IsMuted) {
  std::vector<IncludeId> Distinct;
  llvm::SmallDenseSet<FileId, 64> Files;
  llvm::StringSet<> Spellings;
  const Include *Previous = nullptr;
  for (const Include &I : G.includesOf(F)) {
    // One directive may find different files in different units.
    bool Repeats =
        Previous && I.How != Via::Map && Previous->Where.Line == I.Where.Line;
    if (I.Doubt.Indirect || I.How == Via::Forced || (IsMuted && IsMuted(I)) ||
        Repeats)
      continue;
    Previous = &I;
    if (I.To != NoFile ? Files.insert(I.To).second
                       : Spellings.insert(I.Spelling).second)
      Distinct.push_back(G.idOf(I));
  }
  return Distinct;
}

/// Marks in \p Reached the files of \p U if it runs every include that they
/// have, so that each brings in there just what it does in the whole graph.
static bool markIfWhole(const IncludeGraph &G, const Unit &U,
                        std::vector<bool> &Seen, std::vector<bool> &Reached) {
  std::vector<FileId> Files{U.Main};
  Seen[U.Main] = true;
  for (IncludeId Id : U.Includes)
    if (FileId To = G.Includes[Id].To;
        To != NoFile && !Seen[To] && !G.Includes[Id].Form.Module) {
      Seen[To] = true;
      Files.push_back(To);
    }
  size_t Includes = 0;
  for (FileId F : Files) {
    Includes += G.includesOf(F).size();
    Seen[F] = false;
  }
  if (Includes != U.Includes.size())
    return false;
  for (FileId F : Files)
    Reached[F] = true;
  return true;
}

std::vector<Closure> measureFiles(const IncludeGraph &G,
                                  const llvm::DenseSet<IncludeId> &Without,
                                  bool OwnOnly, ArrayRef<uint64_t> Weights) {
  auto WeightOf = [&](FileId F) {
    return Weights.empty() ? G.Files[F].Bytes : Weights[F];
  };
  auto Counts = [&](const Digraph::Edge &E) {
    return !Without.contains(E.Label) && !G.Includes[E.Label].isImport() &&
           (!OwnOnly || G.Files[G.Includes[E.Label].To].Own);
  };
  Digraph Files = fileGraph(G).filtered(Counts);
  std::vector<Closure> Sizes = measureClosures(Files, WeightOf);

  std::vector<bool> Seen(Sizes.size()), IsMeasured(Sizes.size());
  std::vector<const Unit *> Partial;
  for (const Unit &U : G.Units)
    if (!markIfWhole(G, U, Seen, IsMeasured))
      Partial.push_back(&U);
  for (FileId F = 0; F < Sizes.size(); ++F)
    if (G.Files[F].Compiled && !IsMeasured[F])
      Sizes[F] = {0, 0, WeightOf(F)};
  auto Raise = [](Closure &Most, const Closure &Some) {
    Most = {std::max(Most.Count, Some.Count), std::max(Most.Depth, Some.Depth),
            std::max(Most.Weight, Some.Weight)};
  };
  PerWorker<std::vector<Closure>> Largest;
  parallelFor(Partial.size(), 8, [&](size_t Index, unsigned Worker) {
    Subgraph Part(G, Partial[Index]->Includes);
    std::vector<Closure> Within =
        measureClosures(Part.Graph.filtered(Counts), [&](uint32_t Node) {
          return WeightOf(Part.Files[Node]);
        });
    Largest[Worker].resize(Sizes.size());
    for (uint32_t Node = 0; Node < Within.size(); ++Node)
      Raise(Largest[Worker][Part.Files[Node]], Within[Node]);
  });
  Largest.forEach([&](const std::vector<Closure> &Some) {
    for (FileId F = 0; F < Some.size(); ++F)
      Raise(Sizes[F], Some[F]);
  });
  return Sizes;
}

} // namespace inclint
