// The one seam through which input is read. Git revisions and editor buffers
// enter as replacements laid over the disk.

#ifndef INCLINT_BASIC_FILESYSTEM_H
#define INCLINT_BASIC_FILESYSTEM_H

#include "Basic/SourceText.h"
#include "llvm/ADT/StringMap.h"
#include <functional>
#include <system_error>

namespace inclint {

enum class EntryKind : uint8_t { Missing, File, Directory, Link, Special };

/// Tells whether a file on disk has changed. Zero for a replaced file.
using FileStamp = uint64_t;

/// All paths are absolute. Safe to read from many threads.
class FileSystem {
public:
  /// What stands at a path in place of what the disk has.
  struct Replacement {
    EntryKind Kind = EntryKind::Missing;
    /// Gives a file's bytes or a link's target, or nothing on failure.
    std::function<std::optional<std::string>()> Load;
  };

  /// Keeps the last directory open, which spares the kernel most of the path
  /// when neighbours are read in a row. One for each thread.
  class Cursor {
  public:
    Cursor() = default;
    Cursor(const Cursor &) = delete;
    Cursor &operator=(const Cursor &) = delete;
    ~Cursor();
    int open(StringRef Path, int Flags);

  private:
    std::string Directory;
    int Descriptor = -1;
  };

  void replace(StringRef Path, Replacement With);
  void replace(StringRef Path, std::string Bytes);
  bool isReplaced(StringRef Path) const {
    return !Replaced.empty() && Replaced.count(Path);
  }

  /// Reads a regular file, and never blocks on anything else.
  std::error_code read(StringRef Path, SourceText &Into,
                       FileStamp *Stamp = nullptr,
                       Cursor *Near = nullptr) const;

  /// Reads at most \p Size bytes from the start of a file.
  std::error_code readStart(StringRef Path, size_t Size,
                            SourceText &Into) const;

  /// Calls \p Visit for each entry of a directory, in no order.
  std::error_code
  list(StringRef Path,
       function_ref<void(StringRef Name, EntryKind)> Visit) const;

  /// What is at \p Path, without following a final link.
  EntryKind kindOf(StringRef Path) const;

  /// The target of a link; empty if it cannot be read.
  std::string readLink(StringRef Path) const;

private:
  std::error_code readUpTo(StringRef Path, size_t Most, SourceText &Into,
                           FileStamp *Stamp, Cursor *Near) const;

  llvm::StringMap<Replacement> Replaced;
  /// For each directory, the names in it that are replaced.
  llvm::StringMap<std::vector<std::string>> ReplacedNames;
};

/// Says why a file could not be read, in lower case.
std::string describeError(std::error_code Error);

} // namespace inclint

#endif // INCLINT_BASIC_FILESYSTEM_H
