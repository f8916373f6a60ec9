// What `inclint cost` prints.

#ifndef INCLINT_COST_COSTFORMAT_H
#define INCLINT_COST_COSTFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

struct CostAnswer {
  const Workload &Build;
  Places Paths;
  /// The most rows in each list.
  size_t Top;
  /// For the first rows of Costs::Lines.
  ArrayRef<CutPlan> Plans = {};
  /// About how many bytes precompiled headers would save, and of how many.
  uint64_t PchSaved = 0, PchRead = 0;

  StringRef pathOf(FileId F) const {
    return Paths.display(Build.In.G.Files[F].Path);
  }
};

/// "1.5 KiB", or if \p InTime, from microseconds, "0.25 s".
std::string formatCost(uint64_t Amount, bool InTime, int Decimals = 1);

/// One sentence on how much less the build reads.
std::string describeSaving(const ReadVolume &Before, const ReadVolume &After);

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

/// \p Answer has a detailed plan for each of \p Lines.
void printCuts(const CostAnswer &Answer, ArrayRef<LineCost> Lines,
               raw_ostream &Out);
void printCutsJSON(const CostAnswer &Answer, ArrayRef<LineCost> Lines,
                   raw_ostream &Out);

/// The names of the Holders of \p Plan, in quotes.
std::string listHolders(const CutPlan &Plan);

/// What can be done and what it saves, or why nothing can, in a sentence or
/// two.
std::string describeAdvice(const CutPlan &Plan, bool InTime = false);

} // namespace inclint

#endif // INCLINT_COST_COSTFORMAT_H
