// The one seam through which input is read. Git revisions and editor buffers
// enter as replacements laid over the disk.

#ifndef INCLINT_SYSTEM_FILESYSTEM_H
#define INCLINT_SYSTEM_FILESYSTEM_H

#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "llvm/ADT/StringMap.h"
#include <functional>
#include <system_error>

namespace inclint {

enum class EntryKind : uint8_t { Missing, File, Directory, Link, Special };

/// The identity of a file's contents: it differs if they have changed. Zero for
/// a file that cannot be read.
using FileStamp = uint64_t;

/// All paths are absolute. Safe to read from many threads.
class FileSystem {
public:
  /// What stands at a path in place of what the disk has.
  struct Replacement {
    EntryKind Kind = EntryKind::Missing;
    /// Gives a file's bytes or a link's target, or nothing on failure.
    std::function<std::optional<std::string>()> Load;
    FileStamp Stamp = 0;
  };

  void replace(StringRef Path, Replacement With);
  void replace(StringRef Path, std::string Bytes);
  bool isReplaced(StringRef Path) const {
    return !Replaced.empty() && Replaced.count(Path);
  }

  /// Says which files are in which character set, so that all who read a source
  /// get the text that was scanned.
  void setCharsets(llvm::StringMap<std::string> ByPath) {
    Charsets = std::move(ByPath);
  }

  /// Reads a regular file, and never blocks on anything else.
  std::error_code read(StringRef Path, SourceText &Into,
                       FileStamp *Stamp = nullptr) const;

  /// Reads at most \p Most bytes from the start of a file.
  std::error_code readStart(StringRef Path, size_t Most, SourceText &Into,
                            FileStamp *Stamp = nullptr) const;

  /// Calls \p Visit for each entry of a directory, in no order.
  std::error_code
  list(StringRef Path,
       function_ref<void(StringRef Name, EntryKind)> Visit) const;

  /// What is at \p Path, without following a final link.
  EntryKind kindOf(StringRef Path) const;

  FileStamp stampOf(StringRef Path) const;

  /// The target of a link; empty if it cannot be read.
  std::string readLink(StringRef Path) const;

private:
  llvm::StringMap<Replacement> Replaced;
  /// For each directory, the names in it that are replaced.
  llvm::StringMap<std::vector<std::string>> ReplacedNames;
  llvm::StringMap<std::string> Charsets;
};

/// \p Path, which starts at \p Directory, made real. What does not exist of it
/// is kept as it is written.
std::string realPath(StringRef Path, StringRef Directory);
/// The same, but a link in the last component is not followed.
std::string realPathOfEntry(StringRef Path, StringRef Directory);

std::error_code readStandardInput(std::string &Bytes);

/// Says why a file could not be read, in lower case.
std::string describeError(std::error_code Error);

} // namespace inclint

#endif // INCLINT_SYSTEM_FILESYSTEM_H
