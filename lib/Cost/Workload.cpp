#include "Cost/Workload.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

static std::vector<uint64_t> sizesOf(const View &In) {
  llvm::DenseMap<StringRef, uint64_t> OfSource;
  if (In.ofMaps())
    for (const File &F : In.G.sources())
      OfSource[F.Path] = F.Bytes;
  std::vector<uint64_t> Bytes;
  Bytes.reserve(In.G.Files.size());
  for (const File &F : In.G.Files)
    Bytes.push_back(In.ofMaps() ? OfSource.lookup(F.Path) : F.Bytes);
  return Bytes;
}

Workload::Workload(const View &In, bool WholeProject)
    : In(In), Graph(In.Graph.filtered([&](const Digraph::Edge &E) {
        return !In.G.Includes[E.Label].isImport();
      })),
      Bytes(sizesOf(In)) {
  const IncludeGraph &G = In.G;
  bool Compiled = !G.Units.empty() && !In.ofMaps();
  auto Take = [&](auto Wanted) {
    for (const Unit &U : G.Units)
      if (Compiled && (WholeProject || Wanted(U.Main)))
        Units.push_back({U.Main, &U});
    for (FileId F = 0; F < G.Files.size() && !Compiled; ++F)
      if (In.holds(F) &&
          (HeadersAsUnits || G.Files[F].Kind == FileKind::Source) && Wanted(F))
        Units.push_back({F, nullptr});
    return !Units.empty();
  };
  if (Take([&](FileId F) { return G.Files[F].Selected; }))
    return;
  OnlySelected = Take(
      [&](FileId F) { return Compiled || (G.Files[F].Own && !In.ofMaps()); });
  if (OnlySelected)
    return;
  HeadersAsUnits = true;
  // A map tells little of what the files in it include, its root aside.
  Take([&](FileId F) {
    return G.Files[F].Selected &&
           (!In.ofMaps() || !In.Graph.edgesFrom(F).empty());
  });
}

} // namespace inclint
