#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"

namespace inclint {

void printGitLab(const Findings &Report, raw_ostream &Out) {
  JSONWriter J(Out);
  J.array([&] {
    for (const Diagnostic &D : Report.List)
      J.object([&] {
        J.text("description", printable(D.Message));
        J.text("check_name", infoOf(D.Id).Name);
        J.text("fingerprint", D.Fingerprint);
        J.text("severity", D.Level == Severity::Error ? "major" : "minor");
        J.attributeObject("location", [&] {
          J.text("path", shortPath(D.Loc.File, Report.Repository));
          J.attributeObject(
              "lines", [&] { J.number("begin", std::max(D.Loc.Line, 1U)); });
        });
      });
  });
}

} // namespace inclint
