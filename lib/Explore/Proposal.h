// A first configuration, taken from the graph as it is.

#ifndef INCLINT_EXPLORE_PROPOSAL_H
#define INCLINT_EXPLORE_PROPOSAL_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"
#include <set>

namespace inclint {

class Ownership;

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

/// The pattern for the relative \p Path.
std::string patternFor(StringRef Path);

/// Components, layers and limits for the project at \p Root. With a \p Depth,
/// the components are the directories down to that level; without, directories
/// that mostly hold other directories are split. If \p Build is given, and
/// its targets divide the headers, they are the components, with dependencies
/// in place of layers.
Config proposeConfig(const View &In, StringRef Root,
                     std::optional<unsigned> Depth, const Ownership *Build);

} // namespace inclint

#endif // INCLINT_EXPLORE_PROPOSAL_H
