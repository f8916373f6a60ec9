#ifndef INCLINT_REPORT_SARIFFORMAT_H
#define INCLINT_REPORT_SARIFFORMAT_H

#include "Report/Findings.h"

namespace inclint {

/// `--format=sarif`: SARIF 2.1.0, with what GitHub code scanning asks for.
/// Warns on standard error if there are more findings than it takes.
void printSARIF(const Findings &Report, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_SARIFFORMAT_H
