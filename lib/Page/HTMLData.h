// The data of the report page: JSON, with rows as plain arrays to keep a large
// project's page small. Page/data.js names their columns.

#ifndef INCLINT_PAGE_HTMLDATA_H
#define INCLINT_PAGE_HTMLDATA_H

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Cost/Cuts.h"
#include "Graph/IncludeGraph.h"
#include "Page/HTMLReport.h"
#include "Report/JSONWriter.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// Each `write` function adds some attributes to the page's one object.
class PageData : PageInput {
public:
  PageData(const PageInput &Input, raw_ostream &Out)
      : PageInput(Input), In(Build.In), G(In.G), J(Out, /*Indent=*/0) {}

  void write();

private:
  /// Sources outside the named paths help to explain a finding; the maps
  /// outside them are of no use.
  bool lists(FileId F) const {
    return In.holds(F) && (!In.ofMaps() || G.Files[F].Selected);
  }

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

  // In HTMLData.cpp.
  void writeFindings();
  /// Returns, for each IncludeId, whether it breaks a rule.
  std::vector<bool> writeViolations();

  // In HTMLGraph.cpp.
  /// Returns the group of each FileId.
  std::vector<unsigned> writeGroups();
  void writeFiles(ArrayRef<unsigned> GroupOf);
  /// \p Shown marks those to write even if the view has no need of them.
  void writeIncludes(std::vector<bool> Shown);
  void writeTangles();
  void writeMaps();

  // In HTMLCost.cpp.
  void writePlan(const CutPlan &Plan);
  void writePayers(ArrayRef<FileId> Payers);
  void writeCosts();

  const View &In;
  const IncludeGraph &G;
  JSONWriter J;
  llvm::StringMap<uint32_t> PlaceOf{{"", 0}};
  std::vector<StringRef> Strings{""};
};

} // namespace inclint

#endif // INCLINT_PAGE_HTMLDATA_H
