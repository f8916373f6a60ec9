// What `inclint affected` prints.

#ifndef INCLINT_REPORT_AFFECTEDFORMAT_H
#define INCLINT_REPORT_AFFECTEDFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Places.h"

namespace inclint {

/// Paths are absolute and sorted.
struct Affected {
  std::vector<std::string> Changed, Sources;
  /// The sources that are listed only because they reach an include that may
  /// name any file, and one such include.
  std::vector<std::string> Assumed;
  std::optional<Location> Computed;
  /// The changed files that may alter how any source is compiled.
  std::vector<std::string> BuildFiles;
};

/// One source a line, or with \p NulTerminated each as it is and then a NUL.
void printAffected(const Affected &Found, const Places &Paths,
                   bool NulTerminated, raw_ostream &Out);
void printAffectedJSON(const Affected &Found, const Places &Paths,
                       raw_ostream &Out);

/// Says why the list may be longer or shorter than the user expects.
void printAffectedNotes(const Affected &Found, const Places &Paths,
                        raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_AFFECTEDFORMAT_H
