// What `inclint cost` prints.

#ifndef INCLINT_COST_COSTFORMAT_H
#define INCLINT_COST_COSTFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Places.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"

namespace inclint {

class JSONWriter;

struct CostAnswer {
  const Workload &Build;
  Places Paths;
  /// The most rows in each list.
  size_t Top;
  /// For the first rows of Costs::Lines.
  ArrayRef<CutPlan> Plans = {};
};

/// One sentence on how much the build reads.
std::string describeTotal(const Workload &Build, const Reading &Total);

/// In tree mode, a line on what is not counted; otherwise empty.
StringRef describeBlindSpot(const Workload &Build);

void printCosts(const CostAnswer &Answer, const Costs &Found, raw_ostream &Out);
void printCostChange(const CostAnswer &Answer, const CostChange &Change,
                     raw_ostream &Out);

/// The error for a change that adds more than \p Most bytes; otherwise empty.
std::string describeExcess(const CostChange &Change, uint64_t Most);

// CostJSON.cpp

/// \p Change may be null.
void printCostsJSON(const CostAnswer &Answer, const Costs &Found,
                    const CostChange *Change, raw_ostream &Out);
/// Writes the keys of one include; those of its amount start with \p Verb.
void writeLineCost(JSONWriter &J, const CostAnswer &Answer,
                   const LineCost &Cost, StringRef Verb);
void writeAdvice(JSONWriter &J, const CostAnswer &Answer, const CutPlan &Plan);

} // namespace inclint

#endif // INCLINT_COST_COSTFORMAT_H
