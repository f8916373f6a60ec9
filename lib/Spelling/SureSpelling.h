// Finds another spelling by which a compiler is sure to reach the same file.

#ifndef INCLINT_SPELLING_SURESPELLING_H
#define INCLINT_SPELLING_SURESPELLING_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

class SureSpelling {
public:
  SureSpelling(const IncludeGraph &G, const Config &Settings,
               const Surroundings &Around);

  /// What to write between the delimiters in place of \p I; empty if nothing is
  /// sure to do. The spelling stays as it is where it can, unless it must \p
  /// Descend: do without `..`.
  std::string respell(const Include &I, bool Angled, bool Descend);

private:
  using SearchPath = std::vector<SearchRoot>;

  StringRef rootOf(const Include &I) const;
  bool shows(const Include &I, StringRef Root, bool Angled) const;
  bool reachesEvidence(const Include &I, StringRef Root, bool Angled) const;
  bool isOnPath(const Include &I, StringRef Root, bool Angled);
  bool mayUseQuoteRoots();
  bool isUnrivalled(const Include &I, StringRef Spelling, bool Angled) const;
  std::string respellExternal(const Include &I, bool Angled) const;

  const IncludeGraph &G;
  const Config &Settings;
  const Surroundings &Around;
  /// Every file of the project, by its name in lower case.
  llvm::StringMap<SmallVector<StringRef, 1>> ByName;
  /// How many includes start at each root, and how many of them are angled.
  llvm::StringMap<std::pair<size_t, size_t>> Roots;
  llvm::StringSet<> AngledExternals;
  std::vector<SmallVector<const Include *, 2>> Incoming;
  /// The files that a source with no compile command reaches.
  llvm::BitVector BuiltOtherwise;
  std::optional<bool> HasQuoteRoots;
  /// Those of the units that run the include in hand.
  std::vector<const SearchPath *> UnitPaths;
};

} // namespace inclint

#endif // INCLINT_SPELLING_SURESPELLING_H
