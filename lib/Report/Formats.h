#ifndef INCLINT_REPORT_FORMATS_H
#define INCLINT_REPORT_FORMATS_H

#include "Basic/LLVM.h"
#include "Report/Findings.h"

namespace inclint {

/// A way to print findings.
struct Format {
  StringRef Name;
  void (*Print)(const Findings &Report, bool Color, raw_ostream &Out);
};

ArrayRef<Format> allFormats();

/// The format called \p Name, or null.
const Format *findFormat(StringRef Name);

} // namespace inclint

#endif // INCLINT_REPORT_FORMATS_H
