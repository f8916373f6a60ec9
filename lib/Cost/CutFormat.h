// What `inclint cost --cut` prints.

#ifndef INCLINT_COST_CUTFORMAT_H
#define INCLINT_COST_CUTFORMAT_H

#include "Basic/LLVM.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"

namespace inclint {

/// \p Plan is a detailed one for \p Cost.
void printCut(const CostAnswer &Answer, const LineCost &Cost,
              const CutPlan &Plan, raw_ostream &Out);
void printCutJSON(const CostAnswer &Answer, const LineCost &Cost,
                  const CutPlan &Plan, raw_ostream &Out);

/// What can be done and what it saves, or why nothing can, in a sentence or
/// two.
std::string describeAdvice(const CutPlan &Plan);

} // namespace inclint

#endif // INCLINT_COST_CUTFORMAT_H
