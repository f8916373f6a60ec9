#ifndef INCLINT_REPORT_JSONFORMAT_H
#define INCLINT_REPORT_JSONFORMAT_H

#include "Report/Findings.h"

namespace inclint {

/// `--format=json`.
void printJSON(const Findings &Report, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_JSONFORMAT_H
