// Removing a line takes from a unit the files that the line dominates there, so
// one dominator tree for each unit prices every line at once.

#include "Cost/Cost.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/UnitTrees.h"
#include "Cost/Workload.h"
#include "Git/Revisions.h"
#include "Graph/Closure.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Project/Change.h"
#include "Project/ProjectVersion.h"
#include "Structure/FileSizes.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {
namespace {

constexpr size_t UnitsAtOnce = 32;

/// One worker's sums.
struct WorkerSums {
  ReadVolume Total;
  /// By IncludeId; empty if the worker did nothing.
  std::vector<ReadVolume> Lines;
};

/// The sums of all workers, by IncludeId.
template <typename T>
std::vector<ReadVolume> addUp(PerWorker<T> &Workers, size_t Includes,
                              ReadVolume &Total) {
  std::vector<ReadVolume> Lines(Includes);
  Workers.forEach([&](const WorkerSums &Sums) {
    Total += Sums.Total;
    for (IncludeId Line = 0; Line < Sums.Lines.size(); ++Line)
      Lines[Line] += Sums.Lines[Line];
  });
  return Lines;
}

std::vector<LineCost> rankLines(const IncludeGraph &G,
                                ArrayRef<ReadVolume> Amounts,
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

/// If a map does not show how a file is reached, no line is sure to be the only
/// way to it.
bool hasIndirectEdge(const View &In, ArrayRef<Dominators::Reached> Order) {
  return In.ofMaps() && llvm::any_of(Order, [&](const Dominators::Reached &At) {
           return llvm::any_of(In.Graph.edgesFrom(At.Node), [&](const auto &E) {
             return In.G.Includes[E.Label].Doubt.Indirect;
           });
         });
}

struct Pricer : WorkerSums {
  /// Counts each file of \p Order but the first for \p UnitsOf it.
  template <typename Counter>
  void count(const Workload &Build, ArrayRef<Dominators::Reached> Order,
             Counter UnitsOf) {
    Readers.resize(Build.Bytes.size());
    Lines.resize(Build.In.G.Includes.size());
    bool IsSure = !hasIndirectEdge(Build.In, Order);
    Below.assign(Order.size(), ReadVolume());
    for (size_t Place = Order.size() - 1; Place > 0; --Place) {
      const Dominators::Reached &At = Order[Place];
      assert(At.Dominator < Place && "a dominator comes first");
      uint32_t Units = UnitsOf(At.Node);
      ReadVolume Lost{Below[Place].Bytes + Units * Build.Bytes[At.Node],
                      Below[Place].Files + Units, Units};
      Below[At.Dominator] += Lost;
      Readers[At.Node] += Units;
      if (At.Bridge != Dominators::None && IsSure)
        Lines[At.Bridge] += Lost;
    }
    Total += {Below[0].Bytes, Below[0].Files, 0};
  }

  void price(const Workload &Build, const UnitTrees &Trees,
             const Workload::Root &Unit) {
    Trees.grow(Unit, Tree);
    count(Build, Tree.Order, [](FileId) { return 1; });
    Sharing += Tree.SharesHub;
    Entering.resize(Trees.Branches.size());
    for (uint32_t Branch : Tree.Entered)
      ++Entering[Branch];
    ++Total.Units;
    // priceHub() counts the core, as if this unit included its own source.
    if (Tree.SharesHub && Trees.BranchOf[Unit.Main] == UnitTrees::Core)
      --Readers[Unit.Main];
    else
      Total += {Build.Bytes[Unit.Main], 1, 0};
  }

  /// Counts what the trees of this worker's units left out.
  void priceHub(const Workload &Build, const UnitTrees &Trees) {
    if (!Sharing)
      return;
    count(Build, Trees.HubOrder, [&](FileId F) {
      uint32_t Branch = Trees.BranchOf[F];
      assert(Branch != UnitTrees::Outside && "the hub reaches the file");
      return Sharing - (Branch == UnitTrees::Core ? 0 : Entering[Branch]);
    });
    FileId Hub = Trees.HubOrder[0].Node;
    Readers[Hub] += Sharing;
    Total += {Sharing * Build.Bytes[Hub], Sharing, 0};
  }

  UnitTrees::Tree Tree;
  /// For each file, the units that include it.
  std::vector<uint32_t> Readers;
  std::vector<ReadVolume> Below;
  /// The units that share the hub, and those of them that enter each branch.
  uint32_t Sharing = 0;
  std::vector<uint32_t> Entering;
};

void rankHeaders(const Workload &Build, ArrayRef<uint32_t> Readers,
                 Costs &Into) {
  const IncludeGraph &G = Build.In.G;
  std::vector<Closure> Sizes =
      Build.In.ofMaps()
          ? measureClosures(Build.Graph,
                            [&](FileId F) { return Build.Bytes[F]; })
          : measureFiles(G, {}, /*OwnOnly=*/false, Build.Bytes);
  std::vector<bool> IsForeign(Readers.size());
  for (const LineCost &Cost : Into.Lines)
    if (FileId To = G.Includes[Cost.Line].To; !Build.In.ofMaps())
      IsForeign[To] = !G.Files[To].Own;
  llvm::DenseMap<FileId, const Include *> Named;
  for (const Include &I : G.writtenIncludes())
    if (I.To != NoFile && G.Files[I.To].System && G.Files[I.From].Own)
      Named.try_emplace(I.To, &I);
  for (FileId F = 0; F < Readers.size(); ++F)
    if (Readers[F] && (Build.lists(F) || IsForeign[F]))
      (IsForeign[F] ? Into.Foreign : Into.Headers)
          .push_back({F, Readers[F], Sizes[F].Weight,
                      Sizes[F].Count + uint64_t(1), Named.lookup(F)});
  for (std::vector<HeaderCost> *List : {&Into.Headers, &Into.Foreign})
    llvm::stable_sort(*List, [](const HeaderCost &A, const HeaderCost &B) {
      return std::pair(A.Units * A.Bytes, A.Units * A.Files) >
             std::pair(B.Units * B.Bytes, B.Units * B.Files);
    });
}

/// One worker's part in comparing each unit with its earlier self.
struct Comparer : WorkerSums {
  /// \p Now gives the file that each file of \p Before has become.
  void readOld(const Workload &Before, const Workload::Root &Unit,
               ArrayRef<FileId> Now, size_t Pair) {
    ArrayRef<FileId> Files =
        Search.run(Before.Graph, Unit.Main,
                   [&](const Digraph::Edge &E) { return Unit.runs(E.Label); });
    for (FileId F : Files.drop_front())
      if (Now[F] != NoFile)
        ReadBy[Now[F]] = Pair;
    OldTotal += Before.volumeOf(Files);
  }

  /// Charges each file that is new to \p Unit to the first new line above it.
  void readNew(const Workload &After, const Workload::Root &Unit, size_t Pair) {
    BroughtBy.clear();
    auto Follow = [&](const Digraph::Edge &E) {
      if (!Unit.runs(E.Label))
        return false;
      if (ReadBy[E.To] == Pair)
        return true;
      auto Above = BroughtBy.find(E.From);
      bool IsFirst = Above == BroughtBy.end();
      IncludeId Line = IsFirst ? E.Label : Above->second;
      BroughtBy[E.To] = Line;
      Lines[Line] += {After.Bytes[E.To], 1, IsFirst};
      return true;
    };
    Total += After.volumeOf(Search.run(After.Graph, Unit.Main, Follow));
  }

  ReadVolume OldTotal;
  GraphSearch Search;
  /// For each file, the last pair of units, from 1, whose old one read it.
  std::vector<size_t> ReadBy;
  llvm::DenseMap<FileId, IncludeId> BroughtBy;
};

/// For each unit of \p After the unit of \p Before that it was, or null; and
/// then the units that are gone. Those of one source are paired in order.
std::vector<const Workload::Root *>
pairUnits(const Workload &Before, const Workload &After, ArrayRef<FileId> Now) {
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
  return Earlier;
}

} // namespace

Costs measureCosts(const Workload &Build) {
  const IncludeGraph &G = Build.In.G;
  Progress Meter("pricing source files", Build.Units.size());
  UnitTrees Trees(Build);
  PerWorker<Pricer> Workers;
  parallelFor(Build.Units.size(), UnitsAtOnce,
              [&](size_t Index, unsigned Worker) {
                Workers[Worker].price(Build, Trees, Build.Units[Index]);
                Meter.step();
              });
  std::vector<uint32_t> Readers(G.Files.size());
  Workers.forEach([&](Pricer &Done) {
    Done.priceHub(Build, Trees);
    for (FileId F = 0; F < Done.Readers.size(); ++F)
      Readers[F] += Done.Readers[F];
  });
  std::vector<bool> IsMain(G.Files.size());
  for (const Workload::Root &Unit : Build.Units)
    IsMain[Unit.Main] = true;

  Costs Result;
  Result.Lines = rankLines(G, addUp(Workers, G.Includes.size(), Result.Total),
                           [&](const Include &I) {
                             return I.To != NoFile && I.How != Via::Forced &&
                                    !I.Doubt.Indirect && !I.isImport() &&
                                    (Readers[I.From] || IsMain[I.From]) &&
                                    Build.lists(I.From);
                           });
  rankHeaders(Build, Readers, Result);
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
  std::vector<bool> MayPay = Build.Graph.reversed().reachableFrom(Includers);
  UnitTrees Trees(Build);
  auto IsWanted = [&](const Dominators::Reached &At) {
    return At.Bridge != Dominators::None && IsAsked[At.Bridge];
  };
  std::vector<Dominators::Reached> OnBranches;
  llvm::copy_if(Trees.HubOrder, std::back_inserter(OnBranches), IsWanted);
  PerWorker<UnitTrees::Tree> Grown;
  PerWorker<std::vector<std::pair<IncludeId, FileId>>> Found;
  parallelFor(Build.Units.size(), UnitsAtOnce,
              [&](size_t Index, unsigned Worker) {
                const Workload::Root &Unit = Build.Units[Index];
                if (!MayPay[Unit.Main])
                  return;
                UnitTrees::Tree &Tree = Grown[Worker];
                Trees.grow(Unit, Tree);
                for (const Dominators::Reached &At : Tree.Order)
                  if (IsWanted(At))
                    Found[Worker].emplace_back(At.Bridge, Unit.Main);
                for (const Dominators::Reached &At : OnBranches)
                  if (Tree.SharesHub &&
                      !sortedContains(Tree.Entered, Trees.BranchOf[At.Node]))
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
    sortUnique(Files);
  }
  return Payers;
}

CostChange compareCosts(const Workload &Before, const Workload &After,
                        function_ref<FileId(FileId)> NowOf) {
  const IncludeGraph &G = After.In.G;
  std::vector<FileId> Now(Before.Bytes.size());
  for (FileId F = 0; F < Now.size(); ++F)
    Now[F] = NowOf(F);

  std::vector<const Workload::Root *> Earlier = pairUnits(Before, After, Now);

  Progress Meter("comparing source files", Earlier.size());
  PerWorker<Comparer> Workers;

  parallelFor(Earlier.size(), UnitsAtOnce, [&](size_t Index, unsigned Worker) {
    Meter.step();
    Comparer &Mine = Workers[Worker];
    Mine.ReadBy.resize(G.Files.size());
    Mine.Lines.resize(G.Includes.size());
    if (Earlier[Index])
      Mine.readOld(Before, *Earlier[Index], Now, Index + 1);
    if (Index < After.Units.size())
      Mine.readNew(After, After.Units[Index], Index + 1);
  });

  CostChange Result;
  Workers.forEach(
      [&](const Comparer &Done) { Result.Before += Done.OldTotal; });
  std::vector<ReadVolume> Added =
      addUp(Workers, G.Includes.size(), Result.After);
  Result.Lines = rankLines(G, Added, [&](const Include &I) {
    return Added[G.idOf(I)].Units && After.lists(I.From);
  });
  return Result;
}

CostChange measureChange(const ProjectVersion &State, const Workload &Build,
                         ArrayRef<Revision> Bases, Problems &Errors) {
  llvm::DenseMap<StringRef, FileId> ByPath;
  for (FileId F = 0; F < Build.In.G.Files.size(); ++F)
    if (Build.In.holds(F))
      ByPath.try_emplace(Build.In.G.Files[F].Path, F);
  CostChange Least;
  for (const Revision &Past : Bases) {
    std::unique_ptr<ProjectVersion> Base = loadBase(State, Past, Errors);
    Change Made(*Base, State, Past);
    View Before(Base->graph(), Build.In.Of);
    CostChange Added = compareCosts(
        Workload(Before, State.Where.namesRoot()), Build, [&](FileId Old) {
          auto Now = ByPath.find(Made.renamed(Before.G.Files[Old].Path));
          return Now == ByPath.end() ? NoFile : Now->second;
        });
    if (&Past == Bases.begin() || Added.Before.Bytes > Least.Before.Bytes)
      Least = std::move(Added);
  }
  return Least;
}

} // namespace inclint
