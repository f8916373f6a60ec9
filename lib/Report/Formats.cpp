#include "Report/Formats.h"
#include "Report/JSONFormat.h"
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
      {"json", plain<printJSON>},
  };
  return All;
}

const Format *findFormat(StringRef Name) {
  const auto *Found = llvm::find_if(
      allFormats(), [&](const Format &F) { return F.Name == Name; });
  return Found == allFormats().end() ? nullptr : Found;
}

} // namespace inclint
