#ifndef INCLINT_GIT_ATTRIBUTES_H
#define INCLINT_GIT_ATTRIBUTES_H

#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "System/FileSystem.h"

namespace inclint {

/// What one `.gitattributes` says with `linguist-vendored` and
/// `linguist-generated`, on top of those from above it.
class Attributes {
public:
  using Ref = std::shared_ptr<const Attributes>;

  /// \p Outer with the file in \p Directory added, if that has anything to say.
  static Ref load(const FileSystem &Disk, StringRef Directory, bool IsTop,
                  Ref Outer);

  /// Each is unset if no line speaks of it.
  struct Marks {
    std::optional<bool> Vendored, Generated;
  };
  Marks of(StringRef FilePath) const;

private:
  struct Rule {
    Glob Pattern;
    Marks Gives;
  };

  Ref Outer;
  StringRef Directory;
  std::vector<Rule> Rules;
};

} // namespace inclint

#endif // INCLINT_GIT_ATTRIBUTES_H
