// What `inclint cost` prints.

#ifndef INCLINT_REPORT_COSTFORMAT_H
#define INCLINT_REPORT_COSTFORMAT_H

#include "Explore/Cost.h"
#include "Report/Findings.h"

namespace inclint {

struct CostAnswer {
  const Workload &Build;
  Places Paths;
  /// The most rows in each list.
  size_t Top;
};

/// One sentence on how much the build reads.
std::string describeTotal(const Workload &Build, const Reading &Total);

void printCosts(const CostAnswer &Answer, const Costs &Found, raw_ostream &Out);
void printCostChange(const CostAnswer &Answer, const CostChange &Change,
                     raw_ostream &Out);
/// \p Change may be null.
void printCostsJSON(const CostAnswer &Answer, const Costs &Found,
                    const CostChange *Change, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_COSTFORMAT_H
