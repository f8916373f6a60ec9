#ifndef INCLINT_EXPLORE_CHAINS_H
#define INCLINT_EXPLORE_CHAINS_H

#include "Basic/LLVM.h"
#include "Explore/Named.h"
#include "Explore/View.h"
#include "Structure/PathFinder.h"

namespace inclint {

struct Chains {
  /// Shortest first.
  std::vector<IncludeChain> All;
  /// The graph has some chain, but its conditions contradict each other or no
  /// one unit runs it.
  bool RuledOut = false;
  /// The search gave up somewhere, so there may be a chain that is not in All.
  bool CutOff = false;
};

/// Up to \p Most possible chains that leave \p From and stop where they first
/// meet \p To. Where one of the two holds the other, it stands for the rest.
Chains findChains(const View &In, NameMatch From, NameMatch To, size_t Most);

} // namespace inclint

#endif // INCLINT_EXPLORE_CHAINS_H
