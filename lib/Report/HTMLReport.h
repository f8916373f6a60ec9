// What `inclint report` writes.

#ifndef INCLINT_REPORT_HTMLREPORT_H
#define INCLINT_REPORT_HTMLREPORT_H

#include "Analysis/Membership.h"
#include "Explore/Cost.h"
#include "Report/Findings.h"

namespace inclint {

struct PageInput {
  StringRef Title;
  const Findings &Report;
  const Config &Settings;
  const Membership &Members;
  const Workload &Build;
  const Costs &Priced;
  /// Marks the IncludeIds that break a rule.
  const std::vector<bool> &Offending;
  /// The most rows in each table of costs.
  size_t Top;
};

/// One page that needs nothing else: Page/report.html, with its style, its
/// script and the data that the script shows.
void printHTMLReport(const PageInput &Input, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_HTMLREPORT_H
