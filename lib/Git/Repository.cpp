#include "Git/Repository.h"

namespace inclint {

ProcessResult Repository::git(ArrayRef<std::string> Arguments,
                              StringRef Input) const {
  std::vector<std::string> Command = {findOnPath("git"), "-C", Top};
  if (Command[0].empty())
    return {-1, "", "git is not on PATH"};
  llvm::append_range(Command, Arguments);
  // A hook's variables describe the outer repository, and GIT_DIR alone would
  // make the current directory the work tree.
  SmallVector<StringRef, 6> Environment = {"GIT_OPTIONAL_LOCKS=0", "LC_ALL=C"};
  if (IsSubmodule)
    Environment.append(
        {"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR"});
  return runProcess(Command, {Input, Environment});
}

} // namespace inclint
