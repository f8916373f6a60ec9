// What `inclint cost` prints.

#ifndef INCLINT_COST_COSTFORMAT_H
#define INCLINT_COST_COSTFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"

namespace inclint {

struct CostAnswer {
  const Workload &Build;
  Places Paths;
  /// The most rows in each list.
  size_t Top;
  /// For the first rows of Costs::Lines.
  ArrayRef<CutPlan> Plans = {};
};

/// One sentence on how much the build reads.
std::string describeTotal(const Workload &Build, const ReadVolume &Total);

/// In tree mode, a line on what is not counted; otherwise empty.
StringRef describeBlindSpot(const Workload &Build);

void printCosts(const CostAnswer &Answer, const Costs &Found, raw_ostream &Out);
void printCostChange(const CostAnswer &Answer, const CostChange &Change,
                     raw_ostream &Out);

/// The error for a change that adds more than \p Most bytes; otherwise empty.
std::string describeExcess(const CostChange &Change, uint64_t Most);

/// \p Change may be null.
void printCostsJSON(const CostAnswer &Answer, const Costs &Found,
                    const CostChange *Change, raw_ostream &Out);

/// \p Plan is a detailed one for \p Cost.
void printCut(const CostAnswer &Answer, const LineCost &Cost,
              const CutPlan &Plan, raw_ostream &Out);
void printCutJSON(const CostAnswer &Answer, const LineCost &Cost,
                  const CutPlan &Plan, raw_ostream &Out);

/// What can be done and what it saves, or why nothing can, in a sentence or
/// two.
std::string describeAdvice(const CutPlan &Plan);

} // namespace inclint

#endif // INCLINT_COST_COSTFORMAT_H
