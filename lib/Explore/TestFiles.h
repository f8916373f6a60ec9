// Which files are tests, benchmarks and their helpers.

#ifndef INCLINT_EXPLORE_TESTFILES_H
#define INCLINT_EXPLORE_TESTFILES_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <set>

namespace inclint {

struct TestFiles {
  /// Bare patterns, such as `test/` and `*_test.cc`.
  std::set<std::string> Patterns;
  /// For each file of the graph, whether a pattern selects it.
  std::vector<bool> Holds;
};

/// Finds the tests among \p Files, which lie under \p Root. A name such as
/// `test_*.h` counts only if nothing but tests includes a file so named.
TestFiles findTestFiles(const IncludeGraph &G, ArrayRef<FileId> Files,
                        StringRef Root);

} // namespace inclint

#endif // INCLINT_EXPLORE_TESTFILES_H
