// A place where a compiler can read edited files while the real ones stay as
// they are.

#ifndef INCLINT_FIX_MIRROR_H
#define INCLINT_FIX_MIRROR_H

#include "Basic/LLVM.h"
#include "System/DeferredStop.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"
#include <system_error>

namespace inclint {

/// A temporary directory that shows all of a FileSystem: `/p/a.h` is at
/// `ROOT/p/a.h`. A directory that has been opened is a real one, whose entries
/// are links to the disk or copies. So `..` and includes beside a file stay in
/// the mirror, as long as they pass only through open directories.
class Mirror {
public:
  explicit Mirror(const FileSystem &Disk);
  ~Mirror();
  Mirror(const Mirror &) = delete;
  Mirror &operator=(const Mirror &) = delete;

  /// Opens \p Directory, a real path, and those above it.
  void open(StringRef Directory);
  /// Opens each directory through which \p Path leads, by links and `..` too.
  void openWayTo(StringRef Path);
  size_t openCount() const { return Open.size(); }

  /// Shows \p Bytes as the file at the real path \p Path.
  void write(StringRef Path, StringRef Bytes);

  /// The first failure, after which nothing more is written.
  std::error_code error() const { return Error; }

  /// The directory that stands for `/`.
  const std::string &root() const { return Root; }
  /// A directory for other temporary files.
  const std::string &scratch() const { return Scratch; }

private:
  void addEntry(const std::string &Path, EntryKind Kind);

  /// So that an interrupt leaves no mirror behind.
  DeferredStop Stop;
  const FileSystem &Disk;
  std::string Scratch, Root;
  llvm::StringSet<> Open;
  std::error_code Error;
};

} // namespace inclint

#endif // INCLINT_FIX_MIRROR_H
