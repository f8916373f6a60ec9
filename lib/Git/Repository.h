#ifndef INCLINT_GIT_REPOSITORY_H
#define INCLINT_GIT_REPOSITORY_H

#include "System/Process.h"

namespace inclint {

/// A work tree that git can be asked about.
struct Repository {
  std::string Top;
  bool IsSubmodule = false;

  /// Runs `git Arguments...` there, so that it changes nothing.
  ProcessResult git(ArrayRef<std::string> Arguments,
                    StringRef Input = "") const;
};

} // namespace inclint

#endif // INCLINT_GIT_REPOSITORY_H
