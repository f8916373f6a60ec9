#ifndef INCLINT_REPORT_MSVCFORMAT_H
#define INCLINT_REPORT_MSVCFORMAT_H

#include "Report/Findings.h"

namespace inclint {

/// `--format=msvc`: the lines that Visual Studio and `$msCompile` pick up,
/// which need an absolute path and a code.
void printMSVC(const Findings &Report, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_MSVCFORMAT_H
