// Clang's format.

#ifndef INCLINT_REPORT_TEXTFORMAT_H
#define INCLINT_REPORT_TEXTFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Report/Findings.h"
#include "System/FileSystem.h"

namespace inclint {

void printText(const Findings &Report, raw_ostream &Out);

/// Prints what kept the job from being done, in the same style.
void printProblems(const Problems &List, const Places &Paths,
                   const FileSystem &Disk, bool Color, raw_ostream &Out);

/// `path:line:column`, safe to print at the start of a line.
std::string describeLocation(const Location &Loc, const Places &Paths);

} // namespace inclint

#endif // INCLINT_REPORT_TEXTFORMAT_H
