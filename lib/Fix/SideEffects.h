// Keeps a fix from causing a finding of another check, as by including a header
// that a rule forbids.

#ifndef INCLINT_FIX_SIDEEFFECTS_H
#define INCLINT_FIX_SIDEEFFECTS_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <map>

namespace inclint {

class SideEffects {
public:
  /// Notes the new includes that are to blame for findings in \p After, which
  /// are of the graph \p G that the fixes of \p Before made. Returns whether
  /// there are any.
  bool blame(ArrayRef<Diagnostic> Before, ArrayRef<Diagnostic> After,
             const IncludeGraph &G);

  /// Takes from \p List the fixes that would add one of those, and says why.
  void withhold(MutableArrayRef<Diagnostic> List) const;

private:
  /// By file, and the header's name with its delimiters.
  std::map<std::pair<std::string, std::string>, Check> Blamed;
};

} // namespace inclint

#endif // INCLINT_FIX_SIDEEFFECTS_H
