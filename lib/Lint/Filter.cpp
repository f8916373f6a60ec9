#include "Lint/Filter.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace inclint {

static bool contains(ArrayRef<IncludeId> Sorted, IncludeId Id) {
  return std::binary_search(Sorted.begin(), Sorted.end(), Id);
}

std::string fingerprintOf(StringRef Text) {
  std::string Digits =
      llvm::utohexstr(llvm::xxHash64(Text), /*LowerCase=*/true);
  return std::string(16 - Digits.size(), '0') + Digits;
}

void sortAndFingerprint(Diagnostics &List, StringRef Root) {
  std::vector<Diagnostic *> Order;
  for (Diagnostic &D : List)
    Order.push_back(&D);
  llvm::stable_sort(Order, [](const Diagnostic *A, const Diagnostic *B) {
    return std::tie(A->Loc, A->Id, A->Message) <
           std::tie(B->Loc, B->Id, B->Message);
  });
  Diagnostics Sorted;
  Sorted.reserve(List.size());
  llvm::DenseMap<uint64_t, unsigned> Seen;
  for (Diagnostic *D : Order) {
    // A sum, so that the order of a tangle's includes does not matter.
    uint64_t Sum = 0;
    for (const Key &K : D->Keys)
      Sum += llvm::xxHash64(spellKey(D->Id, K, Root));
    D->Fingerprint = fingerprintOf(std::to_string(Sum) + "/" +
                                   std::to_string(Seen[Sum >> 1]++));
    Sorted.push_back(std::move(*D));
  }
  List = std::move(Sorted);
}

void dropQuiet(Diagnostics &List) {
  llvm::erase_if(List, [](const Diagnostic &D) { return D.Quiet; });
}

/// Takes \p Keys out of \p Left, if it has them all.
static bool spend(Check Id, ArrayRef<Key> Keys, StringRef Root,
                  KeyCounts &Left) {
  KeyCounts Needed;
  addKeys(Id, Keys, Root, Needed);
  if (!llvm::all_of(Needed, [&](const auto &Need) {
        return Left.count(Need.first()) &&
               Left.lookup(Need.first()) >= Need.second;
      }))
    return false;
  for (const auto &Need : Needed)
    Left[Need.first()] -= Need.second;
  return true;
}

std::vector<bool> findAllowed(ArrayRef<Diagnostic> List, Allowance Allowed,
                              StringRef Root, ArrayRef<IncludeId> Touched) {
  std::vector<bool> Hidden(List.size());
  for (bool TouchedTurn : {false, true})
    for (size_t Index = 0; Index < List.size() && !Allowed.Any.empty();
         ++Index) {
      const Diagnostic &D = List[Index];
      KeyCounts &Left = isGrave(D) ? Allowed.Grave : Allowed.Any;
      if (llvm::any_of(D.Hops, [&](IncludeId Hop) {
            return contains(Touched, Hop);
          }) == TouchedTurn)
        Hidden[Index] =
            spend(D.Id, D.Keys, Root, Left) ||
            (!D.Reached.empty() && spend(D.Id, D.Reached, Root, Left));
    }
  return Hidden;
}

size_t hideKnown(Diagnostics &List, const Allowance &Allowed, StringRef Root,
                 ArrayRef<IncludeId> Touched) {
  std::vector<bool> Hidden = findAllowed(List, Allowed, Root, Touched);
  size_t Before = List.size(), Index = 0;
  llvm::erase_if(List, [&](const Diagnostic &) { return Hidden[Index++]; });
  return Before - List.size();
}

void moveToTouched(Diagnostics &List, const IncludeGraph &G,
                   ArrayRef<IncludeId> Touched) {
  if (Touched.empty())
    return;
  for (Diagnostic &D : List) {
    std::optional<Location> Target;
    // A cycle is already shown from its best line.
    if (infoOf(D.Id).Hops == Shape::Tangle)
      continue;
    for (IncludeId Hop : D.Hops) {
      const Include &I = G.Includes[Hop];
      if (contains(Touched, Hop) && G.Files[I.Site].Own &&
          (!Target || G.locationOf(I) == D.Loc))
        Target = G.locationOf(I);
    }
    if (!Target || *Target == D.Loc)
      continue;
    llvm::erase_if(D.Notes, [&](const Note &N) { return N.Loc == *Target; });
    D.Notes.insert(
        D.Notes.begin(),
        {D.Loc, "the finding belongs here, and the line above causes it"});
    D.Loc = *Target;
    D.IncludedFrom.clear();
  }
  llvm::stable_sort(List, [](const Diagnostic &A, const Diagnostic &B) {
    return A.Loc < B.Loc;
  });
}

} // namespace inclint
