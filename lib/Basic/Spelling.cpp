#include "Basic/Spelling.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

unsigned editDistance(StringRef A, StringRef B, unsigned Bound) {
  constexpr size_t Longest = 512;
  auto Same = [](char X, char Y) {
    return llvm::toLower(X) == llvm::toLower(Y);
  };
  while (!A.empty() && !B.empty() && Same(A.front(), B.front()))
    A = A.drop_front(), B = B.drop_front();
  while (!A.empty() && !B.empty() && Same(A.back(), B.back()))
    A = A.drop_back(), B = B.drop_back();
  // LLVM 14 reads memory that it never set when both are empty.
  if (A.empty() || B.empty())
    return std::min<size_t>(A.size() + B.size(), Bound + 1);
  if (std::max(A.size(), B.size()) > Longest)
    return Bound + 1;
  return StringRef(A.lower()).edit_distance(B.lower(), true, Bound);
}

} // namespace inclint
