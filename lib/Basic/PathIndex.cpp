#include "Basic/PathIndex.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include <numeric>

namespace inclint {

/// A bucket of this size is sorted by the ends of its paths and searched by
/// halves, or ten thousand `types.h` would take quadratic time.
static constexpr size_t Crowded = 64;

static bool isLessFromEnd(StringRef A, StringRef B) {
  return std::lexicographical_compare(
      std::reverse_iterator(A.end()), std::reverse_iterator(A.begin()),
      std::reverse_iterator(B.end()), std::reverse_iterator(B.begin()),
      [](char X, char Y) { return llvm::toLower(X) < llvm::toLower(Y); });
}

uint32_t foldedHash(StringRef Name) {
  uint32_t Hash = 0;
  for (unsigned char C : Name.bytes())
    Hash = Hash * 31 + (C | 32);
  return Hash * 2654435761U >> 1;
}

PathIndex::PathIndex(std::vector<StringRef> Given)
    : Paths(std::move(Given)), Starts(Paths.size() + 2) {
  size_t Buckets = Starts.size() - 1;
  std::vector<uint32_t> BucketOf(Paths.size());
  for (uint32_t Place = 0; Place < Paths.size(); ++Place)
    if (!Paths[Place].empty())
      ++Starts[BucketOf[Place] = foldedHash(baseName(Paths[Place])) % Buckets];
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  Places.resize(Starts.back());
  for (uint32_t Place = Paths.size(); Place--;)
    if (!Paths[Place].empty())
      Places[--Starts[BucketOf[Place]]] = Place;
  for (size_t B = 0; B < Buckets; ++B)
    if (Starts[B + 1] - Starts[B] >= Crowded)
      std::sort(Places.begin() + Starts[B], Places.begin() + Starts[B + 1],
                [&](uint32_t X, uint32_t Y) {
                  return isLessFromEnd(Paths[X], Paths[Y]);
                });
}

PathIndex::Matches PathIndex::endingIn(StringRef Tail, bool AnyCase) const {
  size_t B = foldedHash(baseName(Tail)) % (Starts.size() - 1);
  const uint32_t *Begin = Places.data() + Starts[B],
                 *End = Places.data() + Starts[B + 1];
  bool IsSorted = size_t(End - Begin) >= Crowded;
  if (IsSorted) {
    Begin = std::partition_point(Begin, End, [&](uint32_t Place) {
      return isLessFromEnd(Paths[Place], Tail);
    });
    End = std::partition_point(Begin, End, [&](uint32_t Place) {
      return Paths[Place].take_back(Tail.size()).equals_insensitive(Tail);
    });
  }
  Matches Found;
  for (; Begin != End; ++Begin)
    if (hasTail(Paths[*Begin], Tail, AnyCase))
      Found.push_back(*Begin);
  if (IsSorted)
    llvm::sort(Found);
  return Found;
}

} // namespace inclint
