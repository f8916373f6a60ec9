// Holds what each file brings in against its limits. All files are measured in
// one sweep, which also gives the share of each direct include.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/FileSizes.h"

namespace inclint {
namespace {

uint64_t amountOf(const Closure &Size, Measure What) {
  if (What == Measure::Bytes)
    return Size.Weight;
  return What == Measure::Depth ? Size.Depth : Size.Count;
}

std::string describeAmount(uint64_t Amount, Measure What) {
  if (What == Measure::Depth)
    return "a chain of " + countOf(Amount, "include");
  return What == Measure::Bytes ? formatBytes(Amount) : countOf(Amount, "file");
}

/// Includes that are hops of every finding whose file reaches them, so that a
/// change or a NOLINT far below bears on it; and the files that do.
using WatchedIncludes = std::vector<std::pair<IncludeId, std::vector<bool>>>;

WatchedIncludes findWatched(const PassContext &C) {
  constexpr size_t MostTouched = 256;
  std::vector<IncludeId> Special = C.Marked;
  llvm::append_range(Special, C.Touched.take_front(MostTouched));
  Digraph Reverse = Special.empty() ? Digraph() : C.Files.reversed();
  WatchedIncludes Watched;
  for (IncludeId Id : Special)
    if (const Include &I = C.Graph.Includes[Id];
        I.To != NoFile && !C.isMuted(I))
      Watched.emplace_back(Id, Reverse.reachableFrom(I.From));
  return Watched;
}

void checkBudget(PassContext &C, FileId F, const Limit &L,
                 ArrayRef<Closure> Sizes, const WatchedIncludes &Watched) {
  constexpr size_t MostNotes = 3;
  uint64_t Amount = amountOf(Sizes[F], L.What);
  if (Amount <= L.Most)
    return;
  auto ShareOf = [&](const Include *I) {
    return amountOf(Sizes[I->To], L.What) + (L.What != Measure::Bytes);
  };
  SmallVector<const Include *, 32> Direct;
  llvm::SmallDenseSet<FileId, 32> Seen{F};
  for (const Include &I : C.Graph.includesOf(F))
    if (I.To != NoFile && C.judges(I) &&
        (!L.OwnOnly || C.Graph.Files[I.To].Own) && Seen.insert(I.To).second)
      Direct.push_back(&I);
  llvm::stable_sort(Direct, [&](const Include *A, const Include *B) {
    return ShareOf(A) > ShareOf(B);
  });

  Location Where = Direct.empty() ? Location(C.Graph.Files[F].Path, {1, 1, 0})
                                  : C.Graph.locationOf(*Direct[0]);
  std::string Most =
      L.What == Measure::Bytes ? formatBytes(L.Most) : std::to_string(L.Most);
  Diagnostic &D =
      C.report(Where, keyOf(L.What),
               C.name(F) + " brings in " + describeAmount(Amount, L.What) +
                   ", more than the " + quote(keyOf(L.What)) + " of " + Most);
  D.Keys[0].Count = Amount;
  for (const Include *I :
       ArrayRef<const Include *>(Direct).take_front(MostNotes))
    D.note(C.Graph.locationOf(*I),
           C.nameTarget(*I) + " accounts for " +
               describeAmount(std::min(Amount, ShareOf(I)), L.What));
  C.noteLimit(D, L);
  for (const Include *I : Direct)
    D.Hops.push_back(C.Graph.idOf(*I));
  for (const auto &[Id, Reaching] : Watched)
    if (Reaching[F])
      D.Hops.push_back(Id);
}

} // namespace

void checkIncludeBudget(PassContext &C) {
  // Of all files and of the project's own, each measured when first needed.
  std::vector<Closure> Measured[2];
  std::optional<WatchedIncludes> Watched;
  for (Measure What : {Measure::Transitive, Measure::Bytes, Measure::Depth}) {
    std::vector<const Limit *> Limits = C.Members.limitsOn(What);
    for (FileId F = 0; F < Limits.size() && C.Graph.isSource(F); ++F) {
      if (!Limits[F] || !C.Graph.Files[F].Own)
        continue;
      std::vector<Closure> &Sizes = Measured[Limits[F]->OwnOnly];
      if (Sizes.empty())
        Sizes = measureFiles(C.Graph, C.Muted, Limits[F]->OwnOnly);
      if (!Watched)
        Watched = findWatched(C);
      checkBudget(C, F, *Limits[F], Sizes, *Watched);
    }
  }
}

} // namespace inclint
