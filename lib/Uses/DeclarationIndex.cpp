// A counting sort by the top bits of the hash: Linux declares millions of
// names, and this takes two passes and no allocation for each.

#include "Uses/DeclarationIndex.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::uses {

template <typename Visitor>
static void forEachDeclaration(const HeaderGraph &Headers, Visitor Visit) {
  for (NodeId N : Headers.loaded()) {
    if (!Headers[N].Names)
      continue;
    const FileNames &Names = *Headers[N].Names;
    bool IsCovered = DeclarationIndex::covers(Headers, N);
    for (const Declaration &D : Names.Declarations) {
      if (!IsCovered && !D.changesMacro())
        break;
      // In C, a struct is no scope for the types and enumerators in it.
      bool Escapes = !Names.IsCxx && (D.What == Declaration::Kind::Type ||
                                      D.is(Declaration::Enumerator));
      if (D.Name && (!D.is(Declaration::Member) || Escapes))
        Visit(DeclarationIndex::entryOf(Headers, N, D));
    }
  }
}

DeclarationIndex::DeclarationIndex(const HeaderGraph &Headers) {
  size_t Most = 0;
  for (NodeId N : Headers.loaded())
    if (covers(Headers, N))
      Most += Headers[N].Names->Declarations.size();
  while (Most >> (64 - Shift) > 2)
    --Shift;
  Buckets.resize((size_t(1) << (64 - Shift)) + 2);
  // Each step misses the cache, so those of a batch are all started first.
  constexpr size_t BatchSize = 64;
  SmallVector<Entry, BatchSize> Batch;
  auto ForEachBatch = [&](auto Visit) {
    forEachDeclaration(Headers, [&](const Entry &E) {
      prefetch(E.Name);
      if (Batch.push_back(E); Batch.size() == BatchSize)
        Visit(), Batch.clear();
    });
    Visit(), Batch.clear();
  };
  ForEachBatch([&] {
    for (const Entry &E : Batch) {
      Bucket *B = &Buckets[E.Name >> Shift];
      B[0].Sieve |= sieveOf(E.Name);
      ++B[2].Start;
    }
  });
  for (size_t I = 1; I < Buckets.size(); ++I)
    Buckets[I].Start += Buckets[I - 1].Start;
  Entries.reset(new Entry[Buckets.back().Start]);
  ForEachBatch([&] {
    for (const Entry &E : Batch)
      inclint::prefetch(&Entries[Buckets[(E.Name >> Shift) + 1].Start]);
    for (const Entry &E : Batch)
      Entries[Buckets[(E.Name >> Shift) + 1].Start++] = E;
  });
  findCrowds(Headers);
}

void DeclarationIndex::findCrowds(const HeaderGraph &Headers) {
  NodeMarks Marks(Headers.size());
  for (size_t I = 0; I + 2 < Buckets.size(); ++I) {
    ArrayRef<Entry> All(Entries.get() + Buckets[I].Start,
                        Entries.get() + Buckets[I + 1].Start);
    if (All.size() <= Crowded)
      continue;
    llvm::SmallDenseSet<NameHash> Tried;
    for (const Entry &First : All) {
      if (!Tried.insert(First.Name >> 1).second)
        continue;
      size_t Count = 0;
      Marks.clear();
      for (const Entry &E : All)
        Count += E.Name == First.Name && Marks.add(E.In);
      if (Count > Crowded)
        Crowds[First.Name >> 1] = Marks.freeze();
    }
  }
}

ArrayRef<DeclarationIndex::Entry>
DeclarationIndex::narrow(NameHash Name, ArrayRef<Entry> Bucket,
                         const NodeMarks &Among,
                         std::vector<Entry> &Scratch) const {
  constexpr size_t InclusionsOfSearch = 16;
  const NodeSet *Crowd = crowdOf(Name);
  if (!Crowd || Among.countShared(*Crowd) * InclusionsOfSearch > Bucket.size())
    return Bucket;
  Scratch.clear();
  const Entry *At = Bucket.begin();
  Among.findIn(*Crowd, [&](NodeId N) {
    At = std::partition_point(At, Bucket.end(),
                              [&](const Entry &E) { return E.In < N; });
    for (; At != Bucket.end() && At->In == N; ++At)
      Scratch.push_back(*At);
    return false;
  });
  return Scratch;
}

} // namespace inclint::uses
