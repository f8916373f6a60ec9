#ifndef INCLINT_FRONTEND_ENTRYTABLE_H
#define INCLINT_FRONTEND_ENTRYTABLE_H

#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include <array>
#include <atomic>

namespace inclint {

/// A \p T for each entry of a FileTree. Threads may use different entries at
/// once, even as the tree grows, since the values never move.
template <typename T> class EntryTable {
public:
  EntryTable() = default;
  EntryTable(const EntryTable &) = delete;
  EntryTable &operator=(const EntryTable &) = delete;
  ~EntryTable() {
    for (std::atomic<T *> &Page : Pages)
      delete[] Page.load();
  }

  const T &operator[](const DirEntry &N) const {
    static const T Unset{};
    auto [Page, Place] = locate(N);
    const T *Entries = Pages[Page].load(std::memory_order_acquire);
    return Entries ? Entries[Place] : Unset;
  }

  T &edit(const DirEntry &N) {
    auto [Page, Place] = locate(N);
    T *Entries = Pages[Page].load(std::memory_order_acquire);
    if (Entries)
      return Entries[Place];
    auto Made = std::make_unique<T[]>(FirstSize << Page);
    return (Pages[Page].compare_exchange_strong(Entries, Made.get())
                ? Made.release()
                : Entries)[Place];
  }

private:
  /// Each page is twice the size of the one before.
  static constexpr size_t FirstSize = 64;

  static std::pair<unsigned, size_t> locate(const DirEntry &N) {
    unsigned Page = llvm::Log2_32(N.Id / FirstSize + 1);
    return {Page, N.Id + FirstSize - (FirstSize << Page)};
  }

  std::array<std::atomic<T *>, 27> Pages{};
};

} // namespace inclint

#endif // INCLINT_FRONTEND_ENTRYTABLE_H
