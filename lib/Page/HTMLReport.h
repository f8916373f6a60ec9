// What `inclint report` writes.

#ifndef INCLINT_PAGE_HTMLREPORT_H
#define INCLINT_PAGE_HTMLREPORT_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Config/Config.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Pch.h"
#include "Cost/Workload.h"
#include "Report/Findings.h"
#include "Structure/Membership.h"

namespace inclint {

class Ownership;

struct PageInput {
  StringRef Title;
  const Findings &Report;
  const Config &Settings;
  const Membership &Members;
  const Workload &Build;
  const Costs &Priced;
  /// Detailed, and for the first of Priced.Lines; perhaps for none.
  ArrayRef<CutPlan> Plans;
  /// The edit of each of Plans.
  ArrayRef<Diagnostic> Cuts;
  /// The advice on precompiled headers; none if there can be none.
  ArrayRef<PchPlan> Precompiled;
  /// The findings about structure, selected or not.
  ArrayRef<Diagnostic> Violations;
  Outliner OutlineOf;
  /// The most rows in each table of costs.
  size_t Top;
  /// The build's targets; null if they were not read.
  const Ownership *Owners;
};

/// The JSON that the page's scripts show.
void writePageData(const PageInput &Input, raw_ostream &Out);

/// One page that needs nothing else: Assets/report.html, with the styles and
/// scripts beside it and the data that they show.
void printHTMLReport(const PageInput &Input, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_PAGE_HTMLREPORT_H
