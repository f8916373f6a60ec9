#ifndef INCLINT_GIT_IGNORERULES_H
#define INCLINT_GIT_IGNORERULES_H

#include "Basic/Glob.h"
#include "System/FileSystem.h"

namespace inclint {

/// The patterns of one `.gitignore`, on top of those from above it.
class IgnoreRules {
public:
  using Ref = std::shared_ptr<const IgnoreRules>;

  /// \p Outer with the file \p Path added, whose patterns start at \p
  /// Directory.
  static Ref load(const FileSystem &Disk, StringRef Path, StringRef Directory,
                  Ref Outer);

  /// Whether the rules name \p Path itself.
  bool ignores(StringRef Path, bool IsDirectory) const;

private:
  struct Rule {
    Glob Pattern;
    bool Negated;
  };

  Ref Outer;
  StringRef Directory;
  std::vector<Rule> Rules;
};

} // namespace inclint

#endif // INCLINT_GIT_IGNORERULES_H
