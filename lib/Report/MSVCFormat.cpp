#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

void printMSVC(const Findings &Report, raw_ostream &Out) {
  auto Start = [&](const Location &Loc) -> raw_ostream & {
    if (Loc.File.empty())
      return Out << "inclint: ";
    return Out << printable(Loc.File) << '(' << std::max(Loc.Line, 1U) << ','
               << std::max(Loc.Column, 1U) << "): ";
  };
  for (const Diagnostic &D : Report.List) {
    const CheckInfo &Info = infoOf(D.Id);
    Start(D.Loc) << nameOf(D.Level) << llvm::format(" IL%03u: ", Info.Code)
                 << printable(D.Message)
                 << (D.Promoted ? " [-Werror,-W" : " [-W") << Info.Name
                 << "]\n";
    for (const Note &N : D.Notes)
      Start(N.Loc) << "note: " << printable(N.Message) << '\n';
    for (const Location &Outer : llvm::reverse(D.IncludedFrom))
      Start(Outer) << "note: included from here\n";
  }
}

} // namespace inclint
