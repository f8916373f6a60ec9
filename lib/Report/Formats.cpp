#include "Report/Formats.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Report/Findings.h"
#include <map>

namespace inclint {

ArrayRef<Format> allFormats() {
  static const Format All[] = {
      {"text", printText, /*IsForPeople=*/true},
      {"msvc", printMSVC, /*IsForPeople=*/true},
      {"json", printJSON},
      {"sarif", printSARIF},
      {"github", printGitHub},
      {"gitlab", printGitLab},
  };
  return All;
}

std::vector<std::string> printFirst(const Format &As, Findings Report,
                                    size_t Most, raw_ostream &Out) {
  std::map<Check, size_t> Counts;
  std::vector<bool> IsShown(Report.List.size());
  for (bool Errors : {true, false})
    for (size_t I = 0; I < IsShown.size(); ++I)
      if ((Report.List[I].Level == Severity::Error) == Errors)
        IsShown[I] = ++Counts[Report.List[I].Id] <= Most || !As.IsForPeople;
  std::vector<Diagnostic> Shown;
  std::vector<std::string> Rest;
  if (llvm::is_contained(IsShown, false)) {
    for (size_t I = 0; I < IsShown.size(); ++I)
      if (IsShown[I])
        Shown.push_back(Report.List[I]);
    Report.List = Shown;
    for (auto [Id, Count] : Counts)
      if (Count > Most)
        Rest.push_back(("Showing " + Twine(Most) + " of " + Twine(Count) + " " +
                        infoOf(Id).Name + " findings.")
                           .str());
    Rest.emplace_back("Add --top=0 to see them all.");
  }
  As.Print(Report, Out);
  return Rest;
}

} // namespace inclint
