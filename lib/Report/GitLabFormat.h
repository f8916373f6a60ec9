#ifndef INCLINT_REPORT_GITLABFORMAT_H
#define INCLINT_REPORT_GITLABFORMAT_H

#include "Report/Findings.h"

namespace inclint {

/// `--format=gitlab`: a code quality report.
void printGitLab(const Findings &Report, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_GITLABFORMAT_H
