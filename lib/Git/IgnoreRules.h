#ifndef INCLINT_GIT_IGNORERULES_H
#define INCLINT_GIT_IGNORERULES_H

#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "System/FileSystem.h"

namespace inclint {

/// The patterns of one `.gitignore`, on top of those from above it.
class IgnoreRules {
public:
  using Ref = std::shared_ptr<const IgnoreRules>;

  /// \p Outer with the file \p Path added, whose patterns start at \p
  /// Directory. With no \p Outer, that is the top of a work tree.
  static Ref load(const FileSystem &Disk, StringRef Path, StringRef Directory,
                  Ref Outer);

  /// Whether the rules name \p Path itself. Git's configuration bears only on
  /// what \p IsUntracked, and takes a run of git to learn. It is asked for when
  /// the work tree's own rules first let such a path through, and then applies
  /// to the directories above the path too.
  bool ignores(StringRef Path, bool IsDirectory,
               bool IsUntracked = false) const;

private:
  struct Rule {
    Glob Pattern, InAnyCase;
    bool Negated;
  };
  struct WorkTree;

  void read(const FileSystem &Disk, StringRef Path);
  std::optional<bool> verdict(StringRef Path, bool IsDirectory,
                              bool AnyCase) const;

  Ref Outer;
  std::shared_ptr<WorkTree> Tree;
  StringRef Directory;
  std::vector<Rule> Rules;
};

} // namespace inclint

#endif // INCLINT_GIT_IGNORERULES_H
