// What `inclint why` prints.

#ifndef INCLINT_REPORT_CHAINFORMAT_H
#define INCLINT_REPORT_CHAINFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Explore/Chains.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

struct ChainAnswer {
  /// As people should see them.
  StringRef From, To;
  const Chains &Found;
  const IncludeGraph &Graph;
  Places Paths;
};

void printChains(const ChainAnswer &Answer, raw_ostream &Out);
void printChainsJSON(const ChainAnswer &Answer, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_CHAINFORMAT_H
