#ifndef INCLINT_REPORT_SOURCECACHE_H
#define INCLINT_REPORT_SOURCECACHE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "System/FileSystem.h"

namespace inclint {

/// Reads files again for their lines, keeping the last few. For one thread.
class SourceCache {
public:
  explicit SourceCache(const FileSystem &Disk) : Disk(Disk) {}

  /// Null if the file cannot be read. They last until the next call.
  LineTable *linesOf(StringRef Path);
  /// The same for the line of \p Loc.
  std::optional<StringRef> lineAt(const Location &Loc);

  /// The column of \p Loc counted in UTF-16 code units, and at least 1.
  uint32_t utf16Column(const Location &Loc);

private:
  struct Entry {
    SourceText Contents;
    std::optional<LineTable> Lines;
  };

  const FileSystem &Disk;
  llvm::StringMap<Entry> Files;
  size_t Bytes = 0;
};

/// A source line laid out as clang does it, with the marks that go under it.
struct Snippet {
  static constexpr size_t Longest = 240;

  /// A longer line is cut down to the part around \p Where.
  Snippet(StringRef Line, Span Where);

  /// With tabs expanded and unprintable characters spelled out.
  std::string Text;
  /// The display column, from 0, at which the span starts, and how wide it is.
  size_t Start = 0, Width = 0;

  /// The caret and its tildes, indented.
  std::string marks() const {
    return std::string(Start, ' ') + "^" +
           std::string(Width ? Width - 1 : 0, '~');
  }
};

} // namespace inclint

#endif // INCLINT_REPORT_SOURCECACHE_H
