// What an edit of several lines saves: each unit's reading before and after.

#include "Basic/LLVM.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Graph/Closure.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "System/Parallel.h"

namespace inclint {

ReadVolume measureEdit(const Workload &Build, const GraphEdit &Made) {
  constexpr uint32_t New = ~uint32_t(0);
  const Digraph &Before = Build.Graph;
  std::vector<Digraph::Edge> Edges;
  std::vector<FileId> Edited;
  for (const Digraph::Edge &E : Before.edges())
    if (llvm::is_contained(Made.Removed, E.Label))
      Edited.push_back(E.From);
    else
      Edges.push_back(E);
  if (Edited.empty())
    return {};
  for (auto [From, To] : Made.Added)
    Edges.push_back({From, To, New});
  Digraph After(Before.size(), std::move(Edges));

  PerWorker<ReadVolume> Saved;
  auto Count = [](ReadVolume &Sum, const ReadVolume &Old,
                  const ReadVolume &Now) {
    Sum += {Old.Bytes - Now.Bytes, Old.Files - Now.Files,
            Old.Files != Now.Files || Old.Bytes != Now.Bytes};
  };
  if (Build.In.G.Units.empty()) {
    // All units run the same includes, so one sweep measures them all.
    auto BytesOf = [&](FileId F) { return Build.Bytes[F]; };
    std::vector<Closure> Old = measureClosures(Before, BytesOf),
                         Now = measureClosures(After, BytesOf);
    for (const Workload::Root &Unit : Build.Units)
      Count(Saved[0], {Old[Unit.Main].Weight, Old[Unit.Main].Count},
            {Now[Unit.Main].Weight, Now[Unit.Main].Count});
  } else {
    std::vector<bool> Reaches = Before.reversed().reachableFrom(Edited);
    PerWorker<GraphSearch> Searches;
    parallelFor(Build.Units.size(), 32, [&](size_t Index, unsigned Worker) {
      const Workload::Root &Unit = Build.Units[Index];
      auto VolumeIn = [&](const Digraph &Graph) {
        return Build.volumeOf(
            Searches[Worker].run(Graph, Unit.Main, [&](const Digraph::Edge &E) {
              return E.Label == New || Unit.runs(E.Label);
            }));
      };
      if (Reaches[Unit.Main])
        Count(Saved[Worker], VolumeIn(Before), VolumeIn(After));
    });
  }
  ReadVolume Sum;
  Saved.forEach([&](const ReadVolume &Some) { Sum += Some; });
  // The sums wrap round where the new includes bring more than went.
  return static_cast<int64_t>(Sum.Bytes) < 0 ||
                 static_cast<int64_t>(Sum.Files) < 0
             ? ReadVolume()
             : Sum;
}

std::optional<LineCost> priceLine(const Workload &Build, FileId In,
                                  uint32_t Line) {
  const IncludeGraph &G = Build.In.G;
  GraphEdit Cut;
  for (const Include &I : G.writtenIncludesOf(In))
    if (!I.isImport() && I.Where.Line == Line)
      Cut.Removed.push_back(G.idOf(I));
  if (Cut.Removed.empty())
    return std::nullopt;
  return LineCost{Cut.Removed[0], measureEdit(Build, Cut)};
}

} // namespace inclint
