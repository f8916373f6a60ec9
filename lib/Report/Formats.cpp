#include "Report/Formats.h"
#include "Basic/LLVM.h"
#include "Report/Findings.h"
#include "Report/GitHubFormat.h"
#include "Report/GitLabFormat.h"
#include "Report/JSONFormat.h"
#include "Report/MSVCFormat.h"
#include "Report/SARIFFormat.h"
#include "Report/TextFormat.h"

namespace inclint {

/// Adapts a format that has no colours.
template <void (*Print)(const Findings &, raw_ostream &)>
static void plain(const Findings &Report, bool, raw_ostream &Out) {
  Print(Report, Out);
}

ArrayRef<Format> allFormats() {
  static const Format All[] = {
      {"text", printText},
      {"msvc", plain<printMSVC>},
      {"json", plain<printJSON>},
      {"sarif", plain<printSARIF>},
      {"github", plain<printGitHub>},
      {"gitlab", plain<printGitLab>},
  };
  return All;
}

const Format *findFormat(StringRef Name) {
  const auto *Found = llvm::find_if(
      allFormats(), [&](const Format &F) { return F.Name == Name; });
  return Found == allFormats().end() ? nullptr : Found;
}

} // namespace inclint
