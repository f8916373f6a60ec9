// A table that is filled and emptied once for each file. DenseMap would free
// and regrow its memory each time, and mixes its keys too little.

#ifndef INCLINT_USES_SCRATCHMAP_H
#define INCLINT_USES_SCRATCHMAP_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"

namespace inclint::uses {

/// Numbers its keys from 0, in the order in which they come. Keys that differ
/// only in their low 16 bits lie side by side, which saves misses of the cache
/// as long as they are few.
class KeyTable {
public:
  static constexpr uint32_t Absent = ~uint32_t(0);

  uint32_t find(uint64_t Key) const { return (Slots[slotOf(Key)] & Mask) - 1; }
  bool contains(uint64_t Key) const { return Slots[slotOf(Key)]; }
  /// The number of \p Key, and whether it is new.
  INCLINT_INLINE std::pair<uint32_t, bool> insert(uint64_t Key) {
    uint32_t &Slot = Slots[slotOf(Key)];
    if (Slot)
      return {(Slot & Mask) - 1, false};
    Keys.push_back(Key);
    Slot = tagOf(Key) | Keys.size();
    if (Keys.size() > Room)
      reserve(2 * Keys.size());
    return {Keys.size() - 1, true};
  }
  /// Also for the keys that lie beside it.
  void prefetch(uint64_t Key) const {
    inclint::prefetch(&Slots[homeOf(Key) & ~size_t(7)]);
    inclint::prefetch(&Slots[homeOf(Key) | 7]);
  }
  bool empty() const { return Keys.empty(); }
  /// Forgets all keys, and makes room for \p Expected.
  void clear(size_t Expected) {
    if (empty() && Expected <= Room)
      return;
    Keys.clear();
    reserve(Expected);
  }
  /// The next file is likely to be of the same size.
  void clear() { clear(Keys.size()); }

private:
  static constexpr unsigned FewestBits = 12;
  static constexpr uint64_t Spreader = 0x9E3779B97F4A7C15U;

  /// A sparse table has fewer collisions, and a dense one fewer cache misses.
  static size_t roomIn(unsigned Bits) {
    return (size_t(1) << Bits) / (Bits > 17 ? 2 : 4);
  }
  uint32_t tagOf(uint64_t Key) const { return Key * Spreader >> 24 & ~Mask; }
  size_t homeOf(uint64_t Key) const {
    return ((Key >> 16) * Spreader >> 32 & Mask) ^ (Key * Spreader >> 61);
  }
  INCLINT_INLINE size_t slotOf(uint64_t Key) const {
    uint32_t Tag = tagOf(Key);
    size_t At = homeOf(Key);
    while (Slots[At] &&
           ((Slots[At] & ~Mask) != Tag || Keys[(Slots[At] & Mask) - 1] != Key))
      At = (At + 1) & Mask;
    return At;
  }
  void reserve(size_t Count) {
    constexpr size_t Ahead = 16;
    unsigned Bits = FewestBits;
    while (roomIn(Bits) < Count)
      ++Bits;
    Room = roomIn(Bits);
    Mask = (size_t(1) << Bits) - 1;
    Slots.assign(size_t(1) << Bits, 0);
    Keys.reserve(Room + 1);
    for (uint32_t I = 0; I < Keys.size(); ++I) {
      if (I + Ahead < Keys.size())
        prefetch(Keys[I + Ahead]);
      Slots[slotOf(Keys[I])] = tagOf(Keys[I]) | (I + 1);
    }
  }

  uint32_t Mask = (1 << FewestBits) - 1;
  size_t Room = roomIn(FewestBits);
  /// Zero, or under Mask one more than a number, and above it the key's tag.
  std::vector<uint32_t> Slots = std::vector<uint32_t>(1 << FewestBits);
  std::vector<uint64_t> Keys;
};

template <typename T> class ScratchMap {
public:
  T &operator[](uint64_t Key) {
    auto [Index, IsNew] = Keys.insert(Key);
    return IsNew ? Values.emplace_back() : Values[Index];
  }
  T lookup(uint64_t Key) const {
    uint32_t Index = Keys.find(Key);
    return Index == KeyTable::Absent ? T() : Values[Index];
  }
  void prefetch(uint64_t Key) const { Keys.prefetch(Key); }
  void clear(size_t Expected) {
    Keys.clear(Expected);
    Values.clear();
    Values.reserve(Expected);
  }

private:
  KeyTable Keys;
  std::vector<T> Values;
};

} // namespace inclint::uses

#endif // INCLINT_USES_SCRATCHMAP_H
