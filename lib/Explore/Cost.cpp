// Removing a line takes from a unit the files that the line dominates there, so
// one dominator tree for each unit prices every line at once.

#include "Explore/Cost.h"
#include "Analysis/FileSizes.h"
#include "Explore/UnitWalk.h"
#include "Graph/Dominators.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {
namespace {

constexpr size_t UnitsAtOnce = 32;

/// One worker's sums.
struct Tally {
  Reading Total;
  llvm::DenseMap<IncludeId, Reading> Lines;
};

/// The sums of all workers, by IncludeId.
template <typename T>
std::vector<Reading> addUp(PerWorker<T> &Workers, size_t Includes,
                           Reading &Total) {
  std::vector<Reading> Lines(Includes);
  Workers.forEach([&](const Tally &Sums) {
    Total += Sums.Total;
    for (const auto &[Line, Amount] : Sums.Lines)
      Lines[Line] += Amount;
  });
  return Lines;
}

std::vector<LineCost> rankLines(const IncludeGraph &G,
                                ArrayRef<Reading> Amounts,
                                function_ref<bool(const Include &)> Wanted) {
  std::vector<LineCost> Lines;
  for (const Include &I : G.Includes)
    if (Wanted(I))
      Lines.push_back({G.idOf(I), Amounts[G.idOf(I)]});
  llvm::stable_sort(Lines, [](const LineCost &A, const LineCost &B) {
    return std::tie(A.Amount.Bytes, A.Amount.Files) >
           std::tie(B.Amount.Bytes, B.Amount.Files);
  });
  return Lines;
}

/// The dominator tree of \p Unit. \p Tree is a worker's storage for it.
ArrayRef<Dominators::Reached> dominate(const Workload &Build,
                                       const Workload::Root &Unit,
                                       std::optional<Dominators> &Tree) {
  if (!Tree)
    Tree.emplace(Build.In.Graph);
  auto Runs = [&](IncludeId I) { return Unit.runs(I); };
  return Unit.Compiled ? Tree->run(Unit.Main, Runs) : Tree->run(Unit.Main);
}

struct Pricer : Tally {
  void price(const Workload &Build, const Workload::Root &Unit) {
    Readers.resize(Build.Bytes.size());
    ArrayRef<Dominators::Reached> Order = dominate(Build, Unit, Tree);
    // Where a map hides how a file is reached, any line may have a way round.
    auto IsVague = [&](const Dominators::Reached &At) {
      return llvm::any_of(Build.In.Graph.edgesFrom(At.Node),
                          [&](const auto &E) {
                            return Build.In.G.Includes[E.Label].Doubt.Indirect;
                          });
    };
    bool IsSure = !Build.In.ofMaps() || llvm::none_of(Order, IsVague);
    Below.assign(Order.size(), Reading());
    for (size_t Place = Order.size() - 1; Place > 0; --Place) {
      const Dominators::Reached &At = Order[Place];
      Reading Lost{Below[Place].Bytes + Build.Bytes[At.Node],
                   Below[Place].Files + 1, 1};
      Below[At.Dominator] += Lost;
      ++Readers[At.Node];
      if (At.Bridge != Dominators::None && IsSure)
        Lines[At.Bridge] += Lost;
    }
    Total += {Below[0].Bytes + Build.Bytes[Unit.Main], Order.size(), 1};
  }

  std::optional<Dominators> Tree;
  /// For each file, the units that include it.
  std::vector<uint32_t> Readers;
  std::vector<Reading> Below;
};

std::vector<HeaderCost> rankHeaders(const Workload &Build,
                                    ArrayRef<uint32_t> Readers) {
  std::vector<Closure> Sizes =
      Build.In.ofMaps()
          ? measureClosures(Build.In.Graph,
                            [&](FileId F) { return Build.Bytes[F]; })
          : measureFiles(Build.In.G);
  std::vector<HeaderCost> Headers;
  for (FileId F = 0; F < Readers.size(); ++F)
    if (Readers[F] && Build.lists(F))
      Headers.push_back(
          {F, Readers[F], Sizes[F].Weight, Sizes[F].Count + uint64_t(1)});
  llvm::stable_sort(Headers, [](const HeaderCost &A, const HeaderCost &B) {
    return std::pair(A.Units * A.Bytes, A.Units * A.Files) >
           std::pair(B.Units * B.Bytes, B.Units * B.Files);
  });
  return Headers;
}

struct Comparer : Tally {
  UnitWalk Files;
  /// For each file, the last unit, from 1, found to have read it before.
  std::vector<size_t> ReadBy;
  llvm::DenseMap<FileId, IncludeId> BroughtBy;
};

} // namespace

Costs measureCosts(const Workload &Build) {
  const IncludeGraph &G = Build.In.G;
  Progress Meter("pricing units", Build.Units.size());
  PerWorker<Pricer> Workers;
  parallelFor(Build.Units.size(), UnitsAtOnce,
              [&](size_t Index, unsigned Worker) {
                Workers[Worker].price(Build, Build.Units[Index]);
                Meter.step();
              });
  std::vector<uint32_t> Readers(G.Files.size());
  Workers.forEach([&](const Pricer &Done) {
    for (FileId F = 0; F < Done.Readers.size(); ++F)
      Readers[F] += Done.Readers[F];
  });
  std::vector<bool> IsMain(G.Files.size());
  for (const Workload::Root &Unit : Build.Units)
    IsMain[Unit.Main] = true;

  Costs Result;
  Result.Headers = rankHeaders(Build, Readers);
  Result.Lines = rankLines(G, addUp(Workers, G.Includes.size(), Result.Total),
                           [&](const Include &I) {
                             return I.To != NoFile && I.How != Via::Forced &&
                                    !I.Doubt.Indirect &&
                                    (Readers[I.From] || IsMain[I.From]) &&
                                    Build.lists(I.From);
                           });
  return Result;
}

std::vector<std::vector<FileId>> findPayers(const Workload &Build,
                                            ArrayRef<IncludeId> Lines) {
  std::vector<bool> IsAsked(Build.In.G.Includes.size());
  std::vector<FileId> Includers;
  for (IncludeId Line : Lines) {
    IsAsked[Line] = true;
    Includers.push_back(Build.In.G.Includes[Line].From);
  }
  std::vector<bool> MayPay = Build.In.Graph.reversed().reachableFrom(Includers);
  PerWorker<std::optional<Dominators>> Trees;
  PerWorker<std::vector<std::pair<IncludeId, FileId>>> Found;
  parallelFor(Build.Units.size(), UnitsAtOnce,
              [&](size_t Index, unsigned Worker) {
                const Workload::Root &Unit = Build.Units[Index];
                if (MayPay[Unit.Main])
                  for (const Dominators::Reached &At :
                       dominate(Build, Unit, Trees[Worker]))
                    if (At.Bridge != Dominators::None && IsAsked[At.Bridge])
                      Found[Worker].emplace_back(At.Bridge, Unit.Main);
              });
  llvm::DenseMap<IncludeId, std::vector<FileId>> ByLine;
  Found.forEach([&](const auto &Some) {
    for (auto [Line, Main] : Some)
      ByLine[Line].push_back(Main);
  });
  std::vector<std::vector<FileId>> Payers;
  for (IncludeId Line : Lines) {
    std::vector<FileId> &Files = Payers.emplace_back(ByLine.lookup(Line));
    llvm::sort(Files);
    Files.erase(std::unique(Files.begin(), Files.end()), Files.end());
  }
  return Payers;
}

CostChange compareCosts(const Workload &Before, const Workload &After,
                        function_ref<FileId(FileId)> NowOf) {
  const IncludeGraph &G = After.In.G;
  std::vector<FileId> Now(Before.Bytes.size());
  for (FileId F = 0; F < Now.size(); ++F)
    Now[F] = NowOf(F);
  // The units of one source are paired in order.
  llvm::DenseMap<FileId, SmallVector<const Workload::Root *, 1>> Waiting;
  std::vector<const Workload::Root *> Earlier, Gone;
  for (const Workload::Root &Unit : llvm::reverse(Before.Units))
    if (Now[Unit.Main] == NoFile)
      Gone.push_back(&Unit);
    else
      Waiting[Now[Unit.Main]].push_back(&Unit);
  for (const Workload::Root &Unit : After.Units) {
    auto &Same = Waiting[Unit.Main];
    Earlier.push_back(Same.empty() ? nullptr : Same.pop_back_val());
  }
  for (const auto &Unpaired : Waiting)
    llvm::append_range(Gone, Unpaired.second);
  llvm::append_range(Earlier, Gone);

  Progress Meter("comparing units", Earlier.size());
  PerWorker<Comparer> Workers;
  PerWorker<Reading> OldTotals;
  parallelFor(Earlier.size(), UnitsAtOnce, [&](size_t Index, unsigned Worker) {
    Meter.step();
    Comparer &Mine = Workers[Worker];
    Mine.ReadBy.resize(G.Files.size());
    if (Earlier[Index])
      OldTotals[Worker] +=
          Mine.Files.walk(Before, *Earlier[Index], [&](const Digraph::Edge &E) {
            if (Now[E.To] != NoFile)
              Mine.ReadBy[Now[E.To]] = Index + 1;
          });
    if (Index >= After.Units.size())
      return;
    Mine.BroughtBy.clear();
    Mine.Total +=
        Mine.Files.walk(After, After.Units[Index], [&](const Digraph::Edge &E) {
          if (Mine.ReadBy[E.To] == Index + 1)
            return;
          auto Above = Mine.BroughtBy.find(E.From);
          bool IsFirst = Above == Mine.BroughtBy.end();
          IncludeId Line = IsFirst ? E.Label : Above->second;
          Mine.BroughtBy[E.To] = Line;
          Mine.Lines[Line] += {After.Bytes[E.To], 1, IsFirst};
        });
  });

  CostChange Result;
  OldTotals.forEach([&](const Reading &Some) { Result.Before += Some; });
  std::vector<Reading> Added = addUp(Workers, G.Includes.size(), Result.After);
  Result.Lines = rankLines(G, Added, [&](const Include &I) {
    return Added[G.idOf(I)].Units && After.lists(I.From);
  });
  return Result;
}

} // namespace inclint
