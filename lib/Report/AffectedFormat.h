// What `inclint affected` prints.

#ifndef INCLINT_REPORT_AFFECTEDFORMAT_H
#define INCLINT_REPORT_AFFECTEDFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Project/Affected.h"

namespace inclint {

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
