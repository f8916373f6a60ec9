#include "Report/CheckDocs.h"
#include "Basic/Checks.h"
#include "Basic/LLVM.h"

namespace inclint {

StringRef documentationOf(Check Id) {
  static constexpr const char *Manual =
#include "Embedded/checks.inc"
      ;
  return StringRef(Manual)
      .split(("\n# " + infoOf(Id).Name + "\n").str())
      .second.split("\n# ")
      .first.trim();
}

} // namespace inclint
