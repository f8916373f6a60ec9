#ifndef INCLINT_PROJECT_PROJECTOPTIONS_H
#define INCLINT_PROJECT_PROJECTOPTIONS_H

#include "Basic/LLVM.h"

namespace inclint {

/// What the user says of which files to read, and how.
struct ProjectOptions {
  /// `-I`, `-D` and the like, each joined to its value, in order.
  std::vector<std::string> Flags;
  /// What follows `--`, if it is given.
  std::optional<std::vector<std::string>> CompilerFlags;
  std::string Database;
  /// The output of `bazel query`.
  std::string TargetsFile;
  std::vector<std::string> QueryDrivers;
  std::string ConfigFile;
  std::vector<std::string> Exclude;
  bool NoIgnore = false, TrackedOnly = false;
  /// Also lint the projects within this one.
  bool Nested = false;
  bool ReverseMaps = false;
  std::optional<unsigned> MaxFanOut;
  std::string StdinFilename;
  /// Read the index, and compare it with HEAD.
  bool Staged = false;
  /// Compare with the merge base of this revision.
  std::string Since;
  /// Read this commit in place of the work tree.
  std::string Revision;

  bool isCompiled() const { return CompilerFlags || !Database.empty(); }
  /// Whether the files are those of the index or of a commit.
  bool readsFromGit() const { return Staged || !Revision.empty(); }
  /// Whether there is an earlier state to compare with.
  bool hasBase() const { return Staged || !Since.empty(); }
};

} // namespace inclint

#endif // INCLINT_PROJECT_PROJECTOPTIONS_H
