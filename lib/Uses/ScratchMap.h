// A table that is filled and emptied once for each file. DenseMap would free
// and regrow its memory each time, and mixes its keys too little.

#ifndef INCLINT_USES_SCRATCHMAP_H
#define INCLINT_USES_SCRATCHMAP_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"

namespace inclint::uses {

/// Numbers its keys from 0, in the order in which they come.
class KeyTable {
public:
  static constexpr uint32_t Absent = ~uint32_t(0);

  uint32_t find(uint64_t Key) const { return Slots[slotOf(Key)]; }
  /// The number of \p Key, and whether it is new.
  INCLINT_INLINE std::pair<uint32_t, bool> insert(uint64_t Key) {
    uint32_t &Slot = Slots[slotOf(Key)];
    if (Slot != Absent)
      return {Slot, false};
    Slot = Keys.size();
    Keys.push_back(Key);
    if (Keys.size() * 4 > Slots.size())
      spread(64 - Shift + 2);
    return {Keys.size() - 1, true};
  }
  bool empty() const { return Keys.empty(); }
  void clear() {
    if (empty())
      return;
    // The next file is likely to be of the same size.
    unsigned Bits = FewestBits;
    while (Keys.size() * 4 > size_t(1) << Bits)
      ++Bits;
    Keys.clear();
    spread(Bits);
  }

private:
  static constexpr unsigned FewestBits = 12;

  INCLINT_INLINE size_t slotOf(uint64_t Key) const {
    size_t Slot = Key * 0x9E3779B97F4A7C15U >> Shift;
    while (Slots[Slot] != Absent && Keys[Slots[Slot]] != Key)
      Slot = (Slot + 1) & ~uint64_t(0) >> Shift;
    return Slot;
  }
  void spread(unsigned Bits) {
    Shift = 64 - Bits;
    Slots.resize(size_t(1) << Bits);
    std::memset(Slots.data(), 0xff, Slots.size() * sizeof(uint32_t));
    for (uint32_t I = 0; I < Keys.size(); ++I)
      Slots[slotOf(Keys[I])] = I;
  }

  unsigned Shift = 64 - FewestBits;
  std::vector<uint32_t> Slots = std::vector<uint32_t>(1 << FewestBits, Absent);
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
  void clear() {
    Keys.clear();
    Values.clear();
  }

private:
  KeyTable Keys;
  std::vector<T> Values;
};

} // namespace inclint::uses

#endif // INCLINT_USES_SCRATCHMAP_H
