// How the page's data is spelled: JSON, with rows as plain arrays and texts in
// one table, to keep a large project's page small. Assets/data.js names the
// columns.

#ifndef INCLINT_PAGE_ROWWRITER_H
#define INCLINT_PAGE_ROWWRITER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Page/HTMLReport.h"
#include "Report/JSONWriter.h"
#include "Report/SourceCache.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

class RowWriter : public PageInput {
public:
  RowWriter(const PageInput &Input, raw_ostream &Out)
      : PageInput(Input), J(Out, /*Indent=*/0), Sources(Report.Disk) {}

  void text(StringRef Text) { J.text(printable(Text)); }
  /// NoFile and Membership::None become -1.
  void index(uint32_t Value) { J.value(static_cast<int32_t>(Value)); }
  void numbers(ArrayRef<uint64_t> Values) {
    for (uint64_t Value : Values)
      J.value(static_cast<int64_t>(Value));
  }
  void ids(StringRef Key, ArrayRef<uint32_t> Values) {
    J.attributeArray(
        Key, [&] { llvm::for_each(Values, [&](uint32_t Id) { index(Id); }); });
  }
  /// The place of \p Text in the page's table of strings; 0 if it is empty.
  uint32_t intern(StringRef Text);
  /// The same for the source line of \p Loc.
  uint32_t internLine(const Location &Loc);

  /// Writes what \p Fixes, of one finding or cut, change: an array for each
  /// hunk, the file of the first fix first. It compares only the lines near a
  /// fix, however long the file is.
  void writeHunks(ArrayRef<Fix> Fixes);
  /// Writes the table that intern() has filled, so it comes last.
  void writeStrings() { J.texts("strings", Strings, printable); }

  JSONWriter J;

private:
  SourceCache Sources;
  llvm::StringMap<uint32_t> PlaceOf{{"", 0}};
  std::vector<StringRef> Strings{""};
};

/// Adds the attributes that the Cost view shows.
void writeCostData(RowWriter &Page);

} // namespace inclint

#endif // INCLINT_PAGE_ROWWRITER_H
