#ifndef INCLINT_REPORT_FORMATS_H
#define INCLINT_REPORT_FORMATS_H

#include "Basic/LLVM.h"
#include "Report/Findings.h"

namespace inclint {

/// A way to print findings.
struct Format {
  StringRef Name;
  void (*Print)(const Findings &Report, bool Color, raw_ostream &Out);
  /// People read it, so it may be cut short.
  bool IsForPeople = false;
};

ArrayRef<Format> allFormats();

/// The format called \p Name, or null.
const Format *findFormat(StringRef Name);

/// Prints at most \p Most findings of each check, errors before others. Returns
/// lines that say what was left out, if anything was.
std::vector<std::string> printFirst(const Format &As, Findings Report,
                                    size_t Most, bool Color, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_FORMATS_H
