#ifndef INCLINT_SYSTEM_WRITEFILE_H
#define INCLINT_SYSTEM_WRITEFILE_H

#include "Basic/LLVM.h"
#include <system_error>

namespace inclint {

/// Replaces several files together or not at all. New contents wait in
/// temporary files beside the old ones, so that whatever needs room on the disk
/// is done before any file changes. While it lives, it holds back the signals
/// that ask a program to stop.
class Transaction {
public:
  Transaction();
  ~Transaction();
  Transaction(const Transaction &) = delete;
  Transaction &operator=(const Transaction &) = delete;

  /// Prepares \p Bytes for \p Path, or for what that links to, with the owner,
  /// mode and extended attributes that the file has.
  void write(StringRef Path, StringRef Bytes);
  /// Prepares to point the symbolic link \p Path at \p Target.
  void relink(StringRef Path, StringRef Target);

  /// Puts all in place and then calls \p Finish. If any step has failed, or
  /// that returns false, it puts the old files back and returns false.
  bool commit(function_ref<bool()> Finish = nullptr);
  /// Tells that Finish has renamed a file or a directory.
  void follow(StringRef From, StringRef To);

  struct Failure {
    std::string Path;
    std::error_code Error;
  };
  /// The step that failed; it has no Error if none did.
  Failure Failed;
  /// The files that could not be put back, each with where its old contents
  /// are.
  std::vector<std::pair<std::string, std::string>> Stranded;

private:
  struct Entry {
    std::string Path;
    /// Temporary files, or empty.
    std::string New, Old;
  };

  bool check(StringRef Path, std::error_code Error);
  std::error_code keepOld(Entry &File);

  std::shared_ptr<void> Blocked;
  std::vector<Entry> Entries;
};

/// A transaction of one file. A device or a pipe is simply written to.
std::error_code writeFile(StringRef Path, StringRef Bytes);

/// Whether the mode of \p Path forbids this user, or everyone, to write it. A
/// rename, and root, would get round that.
bool isReadOnly(StringRef Path);

} // namespace inclint

#endif // INCLINT_SYSTEM_WRITEFILE_H
