// From a name to its declarations at namespace scope, in all loaded headers.

#ifndef INCLINT_USES_DECLARATIONINDEX_H
#define INCLINT_USES_DECLARATIONINDEX_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::uses {

using Kind = Declaration::Kind;

class DeclarationIndex {
public:
  explicit DeclarationIndex(const HeaderGraph &Headers);

  struct Entry {
    NameHash Name;
    NodeId In;
    /// An index into the declarations of In.
    uint32_t Index : 23;
    /// Its kind and three traits, which spare most searches a look at it.
    uint32_t What : 4, TakesArguments : 1, Specialises : 1, Incidental : 1;
    /// It may lie before the last include of its file, and after the first.
    uint32_t InHead : 1, InBody : 1;

    bool is(Declaration::Kind K) const { return What == uint32_t(K); }
  };

  /// All entries for \p Name, in the order of their nodes, and a few for other
  /// names.
  INCLINT_INLINE ArrayRef<Entry> bucketOf(NameHash Name) const {
    const Bucket *B = &Buckets[Name >> Shift];
    if (sieveOf(Name) & ~B->Sieve)
      return {};
    return {Entries.get() + B[0].Start, Entries.get() + B[1].Start};
  }
  /// The headers that declare \p Name, if they are too many to go through for
  /// each file that has the name; else null.
  const NodeSet *crowdOf(NameHash Name) const {
    auto Found = Crowds.find(Name >> 1);
    return Found == Crowds.end() ? nullptr : &Found->second;
  }
  /// bucketOf(), or if that is long, a copy in \p Scratch of the part that is
  /// in \p Among.
  ArrayRef<Entry> bucketOf(NameHash Name, const NodeMarks &Among,
                           std::vector<Entry> &Scratch) const {
    ArrayRef<Entry> All = bucketOf(Name);
    return All.size() <= Crowded ? All : narrow(Name, All, Among, Scratch);
  }
  /// Whether it pays to remember that \p Name has been looked up.
  bool isCommon(NameHash Name) const { return bucketOf(Name).size() > 16; }
  void prefetch(NameHash Name) const {
    inclint::prefetch(&Buckets[Name >> Shift]);
  }
  /// For a loop that looks up each name of \p List, and has come to \p At.
  template <typename T>
  void prefetchAhead(ArrayRef<T> List, const T &At) const {
    constexpr ptrdiff_t Near = 4, Far = 12;
    if (List.end() - &At > Far) {
      prefetch((&At)[Far].Name);
      inclint::prefetch(bucketOf((&At)[Near].Name).data());
    }
  }

  static Entry entryOf(const HeaderGraph &Headers, NodeId File,
                       const Declaration &D) {
    const FileNames &Names = *Headers[File].Names;
    return {D.Name,
            File,
            uint32_t(&D - Names.Declarations.data()),
            uint32_t(D.What),
            D.is(Declaration::TakesArguments),
            D.is(Declaration::Specialises),
            D.is(Declaration::Incidental),
            D.Line < Names.lastInclude(),
            Names.Includes.empty() || D.Line > Names.Includes[0].Line};
  }

  /// Whether all declarations of \p N are in the index. Of a source file that
  /// nothing includes, only the macros are: the rest would slow every search.
  static bool covers(const HeaderGraph &Headers, NodeId N) {
    return Headers[N].Names && (Headers.isIncluded(N) ||
                                Headers[N].Source->Kind != FileKind::Source);
  }

private:
  struct Bucket {
    uint32_t Start = 0;
    /// The sieveOf() each of its names. Most names that are looked up are not
    /// there, and this spares them a second miss of the cache.
    uint32_t Sieve = 0;
  };
  static uint32_t sieveOf(NameHash Name) {
    return 1U << Name % 32 | 1U << Name / 32 % 32;
  }

  static constexpr size_t Crowded = 256;

  ArrayRef<Entry> narrow(NameHash Name, ArrayRef<Entry> Bucket,
                         const NodeMarks &Among,
                         std::vector<Entry> &Scratch) const;
  void findCrowds(const HeaderGraph &Headers);

  unsigned Shift = 63;
  std::vector<Bucket> Buckets;
  std::unique_ptr<Entry[]> Entries;
  llvm::DenseMap<NameHash, NodeSet> Crowds;
};

} // namespace inclint::uses

#endif // INCLINT_USES_DECLARATIONINDEX_H
