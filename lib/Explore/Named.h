// What a word on the command line names.

#ifndef INCLINT_EXPLORE_NAMED_H
#define INCLINT_EXPLORE_NAMED_H

#include "Basic/LLVM.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"

namespace inclint {

struct NameMatch {
  llvm::BitVector Files;
  /// If not empty, it names the includes that are spelled so, and no files.
  std::string Spelling;
  /// The component's name, the path, or the spelling. If there are several, the
  /// name is ambiguous, and if there are none it is unknown.
  std::vector<std::string> Meanings;

  bool isTargetOf(const Include &I) const {
    return Spelling.empty() ? I.To != NoFile && Files[I.To]
                            : I.Spelling == Spelling;
  }
};

/// Takes \p Name for the first of these that fits: a component; the file or
/// directory at \p AsPath, which is \p Name made absolute; the last components
/// of a file's path; those of a directory's; the spelling of an include, which
/// angle brackets ask for outright.
NameMatch resolveName(const View &In, const Membership &Members, StringRef Name,
                      StringRef AsPath);

} // namespace inclint

#endif // INCLINT_EXPLORE_NAMED_H
