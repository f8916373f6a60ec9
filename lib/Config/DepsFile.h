// The include rules of one Chromium-style `DEPS` file.

#ifndef INCLINT_CONFIG_DEPSFILE_H
#define INCLINT_CONFIG_DEPSFILE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include <functional>

namespace inclint {

constexpr const char *DepsName = "DEPS";

struct DepsRule {
  /// `+`, `-` or `!`, and then a path.
  std::string Text;
  Location Where;

  StringRef path() const { return StringRef(Text).drop_front(); }
};

/// The rules for the files whose names match a regular expression.
struct SpecificRules {
  std::string Pattern;
  std::function<bool(StringRef Name)> Matches;
  std::vector<DepsRule> Rules;
};

struct DepsFile {
  StringRef Path;
  std::vector<DepsRule> General;
  std::vector<SpecificRules> Specific;
  /// The subdirectories that are not checked.
  std::vector<std::string> Skipped;
  bool NoParent = false;
  /// `new_usages_require_review`: a rule for a directory above this one does
  /// not cover it.
  std::optional<bool> NeedsReview;
  Span ReviewWhere;
  /// It has a mistake, so nothing is known of its rules.
  bool IsBroken = false;
};

/// Parses \p Text, the contents of \p Path, which must outlive the result.
DepsFile parseDepsFile(StringRef Text, StringRef Path, Problems &Errors);

} // namespace inclint

#endif // INCLINT_CONFIG_DEPSFILE_H
