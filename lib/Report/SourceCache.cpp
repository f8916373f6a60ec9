#include "Report/SourceCache.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"

namespace inclint {

LineTable *SourceCache::linesOf(StringRef Path) {
  constexpr size_t MostBytes = 4 << 20;
  if (!Files.count(Path)) {
    // Notes go back and forth between two files, however large they are.
    if (Bytes > MostBytes && Files.size() > 2) {
      Files.clear();
      Bytes = 0;
    }
    Entry &Read = Files[Path];
    if (!Disk.read(Path, Read.Contents))
      Read.Lines.emplace(Read.Contents.text());
    Bytes += Read.Contents.raw().size();
  }
  std::optional<LineTable> &Lines = Files[Path].Lines;
  return Lines ? &*Lines : nullptr;
}

std::optional<StringRef> SourceCache::lineAt(const Location &Loc) {
  LineTable *Lines = Loc.Line ? linesOf(Loc.File) : nullptr;
  return Lines ? std::optional(Lines->line(Loc.Line)) : std::nullopt;
}

uint32_t SourceCache::utf16Column(const Location &Loc) {
  uint32_t Column = std::max(Loc.Column, 1U);
  StringRef Before = lineAt(Loc).value_or("").take_front(Column - 1);
  return Column - Before.size() + utf16Length(Before);
}

} // namespace inclint
