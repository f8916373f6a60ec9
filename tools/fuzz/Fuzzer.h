// What the fuzz targets share. None runs a program or opens a file.

#ifndef INCLINT_TOOLS_FUZZ_FUZZER_H
#define INCLINT_TOOLS_FUZZ_FUZZER_H

#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size);

namespace inclint {

/// The input, decoded as a file would be.
inline SourceText decode(const uint8_t *Data, size_t Size) {
  return SourceText(StringRef(reinterpret_cast<const char *>(Data), Size));
}

/// Makes the input a finding unless \p Holds.
inline void require(bool Holds) {
  if (!Holds)
    std::abort();
}

/// Requires that a caret at \p Where would point into the text of \p Lines.
template <typename Place> void requireWithin(LineTable &Lines, Place Where) {
  require(!Where.Line || Where.Column <= Lines.line(Where.Line).size() + 1);
}

} // namespace inclint

#endif // INCLINT_TOOLS_FUZZ_FUZZER_H
