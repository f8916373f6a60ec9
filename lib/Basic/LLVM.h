// The names from LLVM and the standard library that are used everywhere, and
// shims over what differs between releases of LLVM.

#ifndef INCLINT_BASIC_LLVM_H
#define INCLINT_BASIC_LLVM_H

// IWYU pragma: begin_exports
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Allocator.h"
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
// IWYU pragma: end_exports

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace inclint {

using llvm::ArrayRef;
using llvm::function_ref;
using llvm::MutableArrayRef;
using llvm::raw_ostream;
using llvm::SmallString;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::StringRef;
using llvm::Twine;

/// Owns strings and trivially destructible objects until it dies.
using Arena = llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 32768>;

/// StringRef spells this differently in LLVM 14 and 19.
inline bool startsWith(StringRef Text, StringRef Prefix) {
  return Text.take_front(Prefix.size()) == Prefix;
}

/// StringRef spells this differently in LLVM 14 and 19.
inline bool endsWith(StringRef Text, StringRef Suffix) {
  return Text.take_back(Suffix.size()) == Suffix;
}

/// Copies \p Text into \p Memory.
inline StringRef save(Arena &Memory, StringRef Text) {
  return Text.copy(Memory);
}

/// Copies the elements of \p Items into \p Memory.
template <typename Range> auto saveAll(Arena &Memory, const Range &Items) {
  using T = typename Range::value_type;
  return Items.empty() ? ArrayRef<T>() : ArrayRef<T>(Items).copy(Memory);
}

/// Copies \p Value into \p Memory.
template <typename T> T *create(Arena &Memory, const T &Value) {
  return new (Memory.Allocate<T>()) T(Value);
}

/// Sorts \p Items and drops the repeats.
template <typename Vector> void sortUnique(Vector &Items) {
  llvm::sort(Items);
  Items.erase(std::unique(Items.begin(), Items.end()), Items.end());
}

template <typename Range, typename T>
bool sortedContains(const Range &Sorted, const T &Item) {
  return std::binary_search(Sorted.begin(), Sorted.end(), Item);
}

} // namespace inclint

#endif // INCLINT_BASIC_LLVM_H
