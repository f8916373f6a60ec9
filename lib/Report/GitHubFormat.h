#ifndef INCLINT_REPORT_GITHUBFORMAT_H
#define INCLINT_REPORT_GITHUBFORMAT_H

#include "Report/Findings.h"

namespace inclint {

/// `--format=github`: one workflow command of GitHub Actions for each finding.
void printGitHub(const Findings &Report, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_GITHUBFORMAT_H
