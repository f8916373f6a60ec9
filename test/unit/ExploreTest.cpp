// The answers of `cost`, `why` and `init` against brute force, on random
// graphs.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Cost/Cost.h"
#include "Cost/UnitTrees.h"
#include "Explore/Chains.h"
#include "Explore/Named.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/GroupGraph.h"
#include "Structure/PathFinder.h"
#include "gtest/gtest.h"
#include <numeric>
#include <random>
#include <set>

namespace inclint {
namespace {

constexpr IncludeId NoLine = ~IncludeId(0);

/// Has cycles, repeated includes, and files that nothing reaches. File 0 is a
/// source.
IncludeGraph randomGraph(std::mt19937 &Random, unsigned MostFiles) {
  IncludeGraph G;
  G.Files.resize(1 + Random() % MostFiles);
  unsigned MostIncludes = 2 + Random() % 4;
  for (FileId Id = 0; Id < G.Files.size(); ++Id) {
    File &F = G.Files[Id];
    F.Kind = Id == 0 || Random() % 5 == 0 ? FileKind::Source : FileKind::Header;
    F.Bytes = Random() % 1000;
    F.Own = F.Selected = true;
    F.FirstInclude = G.Includes.size();
    for (unsigned Left = Random() % MostIncludes; Left; --Left) {
      Include &I = G.Includes.emplace_back();
      I.From = I.Site = Id;
      I.To = Random() % G.Files.size();
      I.How = Via::Relative;
    }
    F.EndInclude = G.Includes.size();
  }
  G.SourceCount = G.Files.size();
  G.SourceIncludeCount = G.Includes.size();
  return G;
}

/// The files that \p Unit reads if the line \p Deleted is gone.
std::set<FileId> filesRead(const IncludeGraph &G, const Workload::Root &Unit,
                           IncludeId Deleted) {
  std::set<FileId> Read{Unit.Main};
  for (size_t Before = 0; std::exchange(Before, Read.size()) != Read.size();)
    for (const Include &I : G.Includes)
      if (Read.count(I.From) && G.idOf(I) != Deleted && Unit.runs(G.idOf(I)))
        Read.insert(I.To);
  return Read;
}

uint64_t bytesRead(const Workload &Build, IncludeId Deleted) {
  uint64_t Bytes = 0;
  for (const Workload::Root &Unit : Build.Units)
    for (FileId F : filesRead(Build.In.G, Unit, Deleted))
      Bytes += Build.In.G.Files[F].Bytes;
  return Bytes;
}

/// Gives each source two units, each of which skips some includes.
void addUnits(IncludeGraph &G, std::mt19937 &Random) {
  for (FileId F = 0; F < G.Files.size(); ++F)
    for (int Left = G.Files[F].Kind == FileKind::Source ? 2 : 0; Left; --Left) {
      Unit &U = G.Units.emplace_back(Unit{F, {}});
      for (IncludeId Id = 0; Id < G.Includes.size(); ++Id)
        if (Random() % 5)
          U.Includes.push_back(Id);
    }
}

TEST(Cost, SavedBytesAreWhatDeletingTheLineSaves) {
  size_t Saving = 0, Free = 0;
  for (unsigned Seed = 0; Seed < 1500; ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed);
    IncludeGraph G = randomGraph(Random, 24);
    if (Seed % 2)
      addUnits(G, Random);
    View In(G);
    Workload Build(In, /*WholeProject=*/true);
    Costs Found = measureCosts(Build);
    uint64_t Total = bytesRead(Build, NoLine);
    ASSERT_EQ(Found.Total.Bytes, Total);
    std::vector<uint64_t> Saved(G.Includes.size());
    for (const LineCost &Cost : Found.Lines)
      Saved[Cost.Line] = Cost.Amount.Bytes;
    for (IncludeId Line = 0; Line < Saved.size(); ++Line) {
      ASSERT_EQ(Saved[Line], Total - bytesRead(Build, Line)) << Line;
      ++(Saved[Line] ? Saving : Free);
    }
    for (const HeaderCost &H : Found.Headers)
      ASSERT_EQ(
          H.Units,
          uint32_t(llvm::count_if(Build.Units, [&](const Workload::Root &Unit) {
            return Unit.Main != H.Header &&
                   filesRead(G, Unit, NoLine).count(H.Header);
          })));
  }
  EXPECT_GT(Saving, 1000U);
  EXPECT_GT(Free, 1000U);
}

TEST(Cost, PayersAndEditsAgreeWithDeletingTheLine) {
  size_t Shared = 0;
  for (unsigned Seed = 0; Seed < 600; ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed);
    IncludeGraph G = randomGraph(Random, 16);
    if (Seed % 4 == 0)
      addUnits(G, Random);
    View In(G);
    Workload Build(In, /*WholeProject=*/true);
    Shared += !UnitTrees(Build).HubOrder.empty();
    std::vector<IncludeId> All(G.Includes.size());
    std::iota(All.begin(), All.end(), 0);
    std::vector<std::vector<FileId>> Payers = findPayers(Build, All);
    for (IncludeId Line : All) {
      std::set<FileId> Expected;
      for (const Workload::Root &Unit : Build.Units)
        if (filesRead(G, Unit, Line) != filesRead(G, Unit, NoLine))
          Expected.insert(Unit.Main);
      ASSERT_EQ(Payers[Line], std::vector(Expected.begin(), Expected.end()));
      ASSERT_EQ(measureEdit(Build, {{Line}, {}}).Bytes,
                bytesRead(Build, NoLine) - bytesRead(Build, Line));
    }
  }
  EXPECT_GT(Shared, 30U);
}

TEST(Cost, OneNewLineAddsWhatItsRemovalWouldSave) {
  for (unsigned Seed = 0; Seed < 1000; ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed), Again(Seed);
    IncludeGraph After = randomGraph(Random, 16),
                 Before = randomGraph(Again, 16);
    if (After.Includes.empty())
      continue;
    IncludeId New = Random() % After.Includes.size();
    Before.Includes[New].To = NoFile;
    View Old(Before), Now(After);
    Workload Build(Now, true);
    CostChange Change =
        compareCosts(Workload(Old, true), Build, [](FileId F) { return F; });
    ASSERT_EQ(Change.Before.Bytes, bytesRead(Build, New));
    ASSERT_EQ(Change.After.Bytes, bytesRead(Build, NoLine));
    uint64_t Added = 0;
    for (const LineCost &Cost : Change.Lines) {
      ASSERT_EQ(Cost.Line, New);
      Added += Cost.Amount.Bytes;
    }
    ASSERT_EQ(Added, Change.After.Bytes - Change.Before.Bytes);
  }
}

TEST(Why, ListsEveryChainOnceAndShortestFirst) {
  using Hops = std::vector<IncludeId>;
  for (unsigned Seed = 0; Seed < 2000; ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed);
    IncludeGraph G = randomGraph(Random, 8);
    FileId Goal = G.Files.size() - 1;
    std::multiset<Hops> Expected, Listed;
    for (std::vector<Hops> Pending(1); !Pending.empty();) {
      Hops Prefix = std::move(Pending.back());
      Pending.pop_back();
      for (const Include &I :
           G.includesOf(Prefix.empty() ? 0 : G.Includes[Prefix.back()].To)) {
        Hops Longer = Prefix;
        Longer.push_back(G.idOf(I));
        if (I.To == Goal)
          Expected.insert(Longer);
        else if (llvm::none_of(Longer, [&](IncludeId Hop) {
                   return G.Includes[Hop].From == I.To;
                 }))
          Pending.push_back(Longer);
      }
    }
    auto Just = [&](FileId F) {
      NameMatch One{llvm::BitVector(G.Files.size()), "", {}};
      One.Files.set(F);
      return One;
    };
    size_t Length = 0;
    for (const IncludeChain &Chain :
         findChains(View(G), Just(0), Just(Goal), SIZE_MAX).All) {
      ASSERT_LE(std::exchange(Length, Chain.Hops.size()), Chain.Hops.size());
      Listed.insert(Chain.Hops);
    }
    ASSERT_EQ(Listed, Expected);
  }
}

TEST(Init, NoOrderOfLayersBreaksFewerIncludes) {
  for (unsigned Seed = 0; Seed < 300; ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed);
    Digraph Files = fileGraph(randomGraph(Random, 20));
    GroupGraph Groups(
        Files, [](FileId F) { return StringRef("abcdef").substr(F % 6, 1); });
    auto Broken = [&](ArrayRef<uint32_t> LevelOf) {
      size_t Count = 0;
      for (const Digraph::Edge &E : Groups.Graph.edges())
        Count += LevelOf[E.To] <= LevelOf[E.From]
                     ? Groups.Includes[E.Label].size()
                     : 0;
      return Count;
    };
    std::vector<uint32_t> LevelOf(Groups.Names.size()),
        Any = orderAsLayers(Groups);
    std::vector<std::vector<uint32_t>> Levels = packIntoLevels(Groups, Any);
    for (uint32_t Level = 0; Level < Levels.size(); ++Level)
      for (uint32_t Node : Levels[Level])
        LevelOf[Node] = Level;
    size_t Fewest = SIZE_MAX;
    llvm::sort(Any);
    do
      Fewest = std::min(Fewest, Broken(Any));
    while (std::next_permutation(Any.begin(), Any.end()));
    ASSERT_EQ(Broken(LevelOf), Fewest);
  }
}

} // namespace
} // namespace inclint
