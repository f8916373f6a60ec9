// Paths as text. Nothing here touches the disk, so absolute paths must already
// be real ones: no `.`, `..` or symbolic links.
//
// On Windows, `C:/` and `//server/share/` are roots, and `/` is the parent of
// them all. So a loop that climbs ends in the same place on every system.

#ifndef INCLINT_BASIC_PATHS_H
#define INCLINT_BASIC_PATHS_H

#include "Basic/LLVM.h"
#include "Basic/WindowsPaths.h"
#include "llvm/Support/Path.h"

namespace inclint {

/// Whether paths are those of WindowsPaths.h.
constexpr bool HasDrives =
    llvm::sys::path::is_style_windows(llvm::sys::path::Style::native);

/// The size of the root that starts \p Path; 0 if it is relative.
inline size_t rootSize(StringRef Path) {
  return HasDrives ? windows::rootSize(Path) : startsWith(Path, "/");
}

inline bool isAbsolute(StringRef Path) { return rootSize(Path); }

inline bool isRoot(StringRef Path) {
  return !Path.empty() && rootSize(Path) == Path.size();
}

/// \p Path, as a user or a tool of this system wrote it, in the form used here.
inline std::string fromNative(StringRef Path) {
  return HasDrives ? windows::normalize(Path) : Path.str();
}

/// The `file:` URI of the absolute \p Path.
std::string uriOfPath(StringRef Path);

/// The inverse; empty if \p URI is not one of a file.
std::string pathOfURI(StringRef URI);

/// The last component of \p Path.
inline StringRef baseName(StringRef Path) {
  return Path.substr(Path.rfind('/') + 1);
}

/// \p Path less its last component; the parent of `/` is `/`.
StringRef parentPath(StringRef Path);

/// \p Path if it is absolute, else \p Path under \p Directory. Either may
/// be in the system's native form.
std::string joinPath(StringRef Directory, StringRef Path);

/// Whether \p Path is \p Directory or lies beneath it.
inline bool isUnder(StringRef Path, StringRef Directory) {
  if (Directory == "/")
    return isAbsolute(Path);
  return startsWith(Path, Directory) &&
         (Path.size() == Directory.size() || Path[Directory.size()] == '/' ||
          (HasDrives && isRoot(Directory)));
}

/// Whether the last components of \p Path are those of \p Tail.
inline bool hasTail(StringRef Path, StringRef Tail, bool AnyCase = false) {
  return (AnyCase ? Path.consume_back_insensitive(Tail)
                  : Path.consume_back(Tail)) &&
         (Path.empty() || Path.back() == '/');
}

/// What any path that \p Name leads to ends in: `b/c.h` for `a/../b/./c.h`.
std::string certainTail(StringRef Name);

/// \p Path relative to \p Directory if it is under it, else \p Path itself.
StringRef shortPath(StringRef Path, StringRef Directory);

/// \p Path relative to \p Directory, climbing with `..` where it must. It
/// stays absolute if it is on another drive.
std::string relativePath(StringRef Path, StringRef Directory);

/// The inverse of relativePath: leading `..` components climb \p Directory.
std::string absolutePath(StringRef Path, StringRef Directory);

/// \p Path less its `.` and `..` components, as if no link were on the way.
std::string withoutDots(StringRef Path);

/// How many directories lead to both \p A and \p B.
size_t sharedDirectories(StringRef A, StringRef B);

/// \p Path with slashes for backslashes.
std::string withSlashes(StringRef Path);

/// What a file's name says that it is.
enum class FileKind : uint8_t {
  Other,
  Source,   ///< Compiled on its own: `.c`, `.cpp`, `.m`, `.cu`.
  Header,   ///< `.h`, `.hpp`, `.cuh`.
  Inline,   ///< The bodies of a header's templates: `.inl`, `.ipp`, `.tpp`.
  Fragment, ///< Text to paste, perhaps many times: `.inc`, `.def`.
};

FileKind kindOfFile(StringRef Path);

/// Where paths are printed from.
struct Places {
  /// The project's root, and the current directory.
  StringRef Root, Directory;

  /// \p Path as people should see it.
  StringRef display(StringRef Path) const { return shortPath(Path, Directory); }
};

} // namespace inclint

#endif // INCLINT_BASIC_PATHS_H
