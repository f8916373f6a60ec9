#include "Page/RowWriter.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Page/Hunks.h"
#include "Report/SourceCache.h"

namespace inclint {

uint32_t RowWriter::intern(StringRef Text) {
  auto [Entry, IsNew] = PlaceOf.try_emplace(Text, Strings.size());
  if (IsNew)
    Strings.push_back(Entry->first());
  return Entry->second;
}

uint32_t RowWriter::internLine(const Location &Loc) {
  std::optional<StringRef> Line = Sources.lineAt(Loc);
  return Line ? intern(Snippet(*Line, Loc).Text) : 0;
}

void RowWriter::writeHunks(ArrayRef<Fix> Fixes) {
  for (const Hunk &H : findHunks(Fixes, Sources))
    J.array([&] {
      numbers({intern(Report.Paths.display(H.File)), H.Line});
      for (StringRef Line : H.Lines)
        index(intern(Line));
    });
}

void RowWriter::writeStrings() {
  J.attributeArray("strings", [&] {
    for (StringRef Each : Strings)
      text(Each);
  });
}

} // namespace inclint
