// From all that the passes found to what is shown.

#ifndef INCLINT_LINT_FILTER_H
#define INCLINT_LINT_FILTER_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"

namespace inclint {

/// Sixteen hexadecimal digits.
std::string fingerprintOf(StringRef Text);

/// Sorts \p List for printing and sets the fingerprints. Findings with the same
/// keys are numbered in the order of their lines.
void sortAndFingerprint(Diagnostics &List, StringRef Root);

void dropQuiet(Diagnostics &List);

/// Whether \p D, which is graded, fails a run that has no `-Werror`.
inline bool isGrave(const Diagnostic &D) {
  return D.Level == Severity::Error && !D.Promoted;
}

/// How much of each key is not news. What was a warning does not excuse an
/// error.
struct Allowance {
  KeyCounts Any, Grave;

  void add(const Baseline &Accepted) {
    Accepted.allow(Any);
    Accepted.allow(Grave);
  }
  bool has(Check Id, const Key &K, StringRef Root) const {
    return !Any.empty() && Any.count(spellKey(Id, K, Root));
  }
};

/// Marks the findings of \p List, which is graded, that \p Allowed accounts
/// for. Of several alike, those that \p Touched has no hop of go first.
std::vector<bool> findAllowed(ArrayRef<Diagnostic> List, Allowance Allowed,
                              StringRef Root, ArrayRef<IncludeId> Touched);

/// Removes those findings, and returns how many.
size_t hideKnown(Diagnostics &List, const Allowance &Allowed, StringRef Root,
                 ArrayRef<IncludeId> Touched);

/// Moves each finding that is not on one of \p Touched to a hop that is, if it
/// has one, leaving a note where it was.
void moveToTouched(Diagnostics &List, const IncludeGraph &G,
                   ArrayRef<IncludeId> Touched);

} // namespace inclint

#endif // INCLINT_LINT_FILTER_H
