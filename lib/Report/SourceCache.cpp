#include "Report/SourceCache.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"

namespace inclint {

std::optional<StringRef> SourceCache::lineAt(const Location &Loc) {
  constexpr size_t MostBytes = 4 << 20;
  if (Loc.Line == 0)
    return std::nullopt;
  if (!Files.count(Loc.File)) {
    // Notes go back and forth between two files, however large they are.
    if (Bytes > MostBytes && Files.size() > 2) {
      Files.clear();
      Bytes = 0;
    }
    Entry &Read = Files[Loc.File];
    if (!Disk.read(Loc.File, Read.Contents))
      Read.Lines.emplace(Read.Contents.text());
    Bytes += Read.Contents.raw().size();
  }
  std::optional<LineTable> &Lines = Files[Loc.File].Lines;
  return Lines ? std::optional(Lines->line(Loc.Line)) : std::nullopt;
}

uint32_t SourceCache::utf16Column(const Location &Loc) {
  uint32_t Column = std::max(Loc.Column, 1U);
  StringRef Before = lineAt(Loc).value_or("").take_front(Column - 1);
  return Column - Before.size() + utf16Length(Before);
}

} // namespace inclint
