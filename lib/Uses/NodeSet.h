// Sets of the nodes of a HeaderGraph. Nodes are numbered so that what a header
// reaches lies in few runs, and a set costs a word for each 64 numbers that it
// touches. LLVM's SparseBitVector is a linked list, and changes when it is
// read.

#ifndef INCLINT_USES_NODESET_H
#define INCLINT_USES_NODESET_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::uses {

using NodeId = uint32_t;
constexpr NodeId NoNode = ~NodeId(0);

/// Small, and never changed, so that copies share their storage.
class NodeSet {
public:
  bool contains(NodeId N) const {
    if (empty())
      return false;
    // A binary search without a branch to mispredict.
    size_t At = 0;
    for (size_t Left = Places.size(); Left > 1; Left -= Left / 2)
      At += Places[At + Left / 2] <= N / 64 ? Left / 2 : 0;
    return Places[At] == N / 64 && (Words[At] >> N % 64 & 1);
  }
  bool overlaps(const NodeSet &Other) const {
    for (size_t I = 0, J = 0; I < Places.size() && J < Other.Places.size();) {
      if (Places[I] == Other.Places[J] && Words[I] & Other.Words[J])
        return true;
      ++(Places[I] < Other.Places[J] ? I : J);
    }
    return false;
  }
  bool empty() const { return Places.empty(); }

  template <typename Test> bool anyOf(Test Accepts) const {
    bool Found = false;
    forEach([&](NodeId N) { Found = Found || Accepts(N); });
    return Found;
  }

  /// Calls \p Visit with each member, in order.
  template <typename Visitor> void forEach(Visitor Visit) const {
    for (size_t I = 0; I < Places.size(); ++I)
      for (uint64_t Left = Words[I]; Left; Left &= Left - 1)
        Visit(Places[I] * 64 + lowestBit(Left));
  }

private:
  friend class NodeMarks;
  friend class NodeSetPool;
  ArrayRef<uint32_t> Places;
  ArrayRef<uint64_t> Words;
  /// Holds both.
  std::shared_ptr<char[]> Storage;
};

/// Lets equal sets share their storage.
class NodeSetPool {
public:
  NodeSet share(NodeSet Set) {
    if (Set.empty())
      return Set;
    auto Key = std::pair(Set.Places, Set.Words);
    return Sets.try_emplace(Key, std::move(Set)).first->second;
  }

private:
  llvm::DenseMap<std::pair<ArrayRef<uint32_t>, ArrayRef<uint64_t>>, NodeSet>
      Sets;
};

/// A set that is being worked on. Clearing it costs only what it holds.
class NodeMarks {
public:
  explicit NodeMarks(size_t Nodes) : Words(Nodes / 64 + 1) {}

  bool contains(NodeId N) const { return Words[N / 64] >> N % 64 & 1; }
  /// Returns whether \p N is new.
  INCLINT_INLINE bool add(NodeId N) {
    return !contains(N) && (addWord(N / 64, uint64_t(1) << N % 64), true);
  }
  void add(const NodeSet &Set) {
    // Whether a word is new is hard to predict, so this does not branch on it.
    size_t Count = Places.size();
    Places.resize_for_overwrite(Count + Set.Places.size());
    uint32_t *List = Places.data();
    uint64_t *Own = Words.data();
    const uint64_t *Bits = Set.Words.data();
    for (uint32_t Place : Set.Places) {
      List[Count] = Place;
      Count += !Own[Place];
      Own[Place] |= *Bits++;
    }
    Places.truncate(Count);
  }
  /// Adds the members of \p Set that \p Except lacks.
  void add(const NodeSet &Set, const NodeMarks &Except) {
    for (size_t I = 0; I < Set.Places.size(); ++I)
      if (uint64_t Bits = Set.Words[I] & ~Except.Words[Set.Places[I]])
        addWord(Set.Places[I], Bits);
  }
  void add(const NodeMarks &Other) {
    for (uint32_t Place : Other.Places)
      addWord(Place, Other.Words[Place]);
  }
  /// Adds the members of \p Other that \p Except lacks.
  void add(const NodeMarks &Other, const NodeMarks &Except) {
    for (uint32_t Place : Other.Places)
      if (uint64_t Bits = Other.Words[Place] & ~Except.Words[Place])
        addWord(Place, Bits);
  }
  /// Drops the members that \p Other lacks.
  void intersect(const NodeMarks &Other) {
    llvm::erase_if(Places,
                   [&](uint32_t P) { return !(Words[P] &= Other.Words[P]); });
  }
  bool empty() const { return Places.empty(); }
  bool overlaps(const NodeMarks &Other) const {
    return llvm::any_of(Places,
                        [&](uint32_t P) { return Words[P] & Other.Words[P]; });
  }
  /// The lowest member that \p Set has too and \p Accepts accepts, or NoNode.
  template <typename Test>
  NodeId findIn(const NodeSet &Set, Test Accepts) const {
    for (size_t I = 0; (I = skipApart(Set, I)) < Set.Places.size(); ++I)
      for (uint64_t Left = Set.Words[I] & Words[Set.Places[I]]; Left;
           Left &= Left - 1)
        if (NodeId N = Set.Places[I] * 64 + lowestBit(Left); Accepts(N))
          return N;
    return NoNode;
  }
  /// The same among the members that \p Except lacks.
  template <typename Test>
  NodeId findIn(const NodeSet &Set, const NodeMarks &Except,
                Test Accepts) const {
    for (size_t I = 0; (I = skipApart(Set, I)) < Set.Places.size(); ++I)
      for (uint64_t Left = Set.Words[I] & Words[Set.Places[I]] &
                           ~Except.Words[Set.Places[I]];
           Left; Left &= Left - 1)
        if (NodeId N = Set.Places[I] * 64 + lowestBit(Left); Accepts(N))
          return N;
    return NoNode;
  }
  template <typename Test> bool anyIn(const NodeSet &Set, Test Accepts) const {
    return findIn(Set, Accepts) != NoNode;
  }
  bool overlaps(const NodeSet &Set) const {
    return anyIn(Set, [](NodeId) { return true; });
  }
  bool containsAll(const NodeSet &Set) const {
    for (size_t I = 0; I < Set.Places.size(); ++I)
      if (Set.Words[I] & ~Words[Set.Places[I]])
        return false;
    return true;
  }
  /// Whether \p Accepts accepts each member of \p Set that this lacks.
  template <typename Test>
  bool containsAllBut(const NodeSet &Set, Test Accepts) const {
    for (size_t I = 0; I < Set.Places.size(); ++I)
      for (uint64_t Left = Set.Words[I] & ~Words[Set.Places[I]]; Left;
           Left &= Left - 1)
        if (!Accepts(Set.Places[I] * 64 + lowestBit(Left)))
          return false;
    return true;
  }
  /// The highest member that \p Set has and \p Except lacks, or NoNode.
  NodeId findShared(const NodeSet &Set, const NodeMarks &Except) const {
    for (size_t I = Set.Places.size(); I--;)
      if (uint64_t Bits = Set.Words[I] & Words[Set.Places[I]] &
                          ~Except.Words[Set.Places[I]])
        return Set.Places[I] * 64 + highestBit(Bits);
    return NoNode;
  }
  size_t countShared(const NodeSet &Set) const {
    size_t Count = 0;
    for (size_t I = 0; I < Set.Places.size(); ++I)
      Count += countBits(Set.Words[I] & Words[Set.Places[I]]);
    return Count;
  }
  void clear() {
    for (uint32_t Place : Places)
      Words[Place] = 0;
    Places.clear();
  }
  NodeSet freeze() {
    // Sorting many places takes longer than finding them again.
    if (Places.size() * 32 < Words.size()) {
      std::sort(Places.begin(), Places.end());
    } else {
      uint32_t *Next = Places.data(), *End = Next + Places.size();
      for (uint32_t Place = 0; Next != End; Next += Words[Place++] != 0)
        *Next = Place;
    }
    NodeSet Set;
    size_t Count = Places.size();
    if (!Count)
      return Set;
    Set.Storage.reset(new char[Count * (sizeof(uint64_t) + sizeof(uint32_t))]);
    auto *Bits = reinterpret_cast<uint64_t *>(Set.Storage.get());
    auto *Where = reinterpret_cast<uint32_t *>(Bits + Count);
    for (size_t I = 0; I < Count; ++I)
      Bits[I] = Words[Where[I] = Places[I]];
    Set.Words = {Bits, Count};
    Set.Places = {Where, Count};
    return Set;
  }

private:
  /// The first word of \p Set from \p I on that has a member of this too.
  INCLINT_INLINE size_t skipApart(const NodeSet &Set, size_t I) const {
    const uint64_t *Own = Words.data();
    while (I < Set.Places.size() && !(Set.Words[I] & Own[Set.Places[I]]))
      ++I;
    return I;
  }
  INCLINT_INLINE void addWord(uint32_t Place, uint64_t Bits) {
    if (!Words[Place])
      Places.push_back(Place);
    Words[Place] |= Bits;
  }

  std::vector<uint64_t> Words;
  /// The words that are not zero.
  SmallVector<uint32_t, 0> Places;
};

} // namespace inclint::uses

#endif // INCLINT_USES_NODESET_H
