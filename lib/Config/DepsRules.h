// A project's `DEPS` files, and what they say of an include. It follows
// Chromium's checkdeps; docs/deps-files.md has the rules.

#ifndef INCLINT_CONFIG_DEPSRULES_H
#define INCLINT_CONFIG_DEPSRULES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Regex.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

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
  Regex Compiled;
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

struct DepsVerdict {
  /// The rule that decides; null if none covers the include.
  const DepsRule *Rule = nullptr;
  /// With no rule: the file, if any, whose `new_usages_require_review` set one
  /// aside.
  const DepsFile *Reviewer = nullptr;
};

/// The rules that bind one file, in the order in which they are tried.
struct DepsScope {
  std::vector<const DepsRule *> Rules;
  /// Holds the rule that each directory has for itself.
  std::vector<std::unique_ptr<DepsRule>> Implicit;
  /// The closest file at or above it; null if there is none.
  const DepsFile *Nearest = nullptr;
};

class DepsRules {
public:
  /// The directory that the paths in rules start from.
  std::string Base;

  void add(DepsFile File);
  bool empty() const { return ByDirectory.empty(); }

  /// Whether a `skip_child_includes` covers \p Directory.
  bool skips(StringRef Directory) const;

  /// Nothing if the file at \p Path is not checked.
  std::optional<DepsScope> scopeOf(StringRef Path) const;

  /// Judges an include of \p Target, which is relative to Base.
  DepsVerdict judge(const DepsScope &Scope, StringRef Target) const;

private:
  const DepsFile *fileIn(StringRef Directory) const;
  const DepsFile *reviewerOf(StringRef Target) const;

  llvm::StringMap<DepsFile> ByDirectory;
  llvm::StringSet<> Skipped;
  bool HasReviewers = false;
};

} // namespace inclint

#endif // INCLINT_CONFIG_DEPSRULES_H
