#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/Paths.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"

namespace inclint {
namespace {

void writePlace(JSONWriter &J, const Location &Loc, const Places &Paths) {
  J.text("file", Paths.display(Loc.File));
  J.number("line", Loc.Line);
  J.number("column", Loc.Column);
}

void writeDiagnostic(JSONWriter &J, const Diagnostic &D, const Places &Paths) {
  J.attribute("check", infoOf(D.Id).Name);
  J.attribute("severity", nameOf(D.Level));
  J.text("message", D.Message);
  writePlace(J, D.Loc, Paths);
  J.number("end_line", D.Loc.Line);
  J.number("end_column", D.Loc.Column + D.Loc.Length);
  J.text("fingerprint", D.Fingerprint);
  J.objects("notes", D.Notes, [&](const Note &N) {
    writePlace(J, N.Loc, Paths);
    J.text("message", N.Message);
  });
  J.objects("fixes", D.Fixes, [&](const Fix &F) {
    J.text("file", Paths.display(F.Loc.File));
    J.number("offset", F.Offset);
    J.number("length", F.Length);
    J.text("text", F.Text);
  });
  if (!D.IncludedFrom.empty())
    J.objects("included_from", D.IncludedFrom,
              [&](const Location &Outer) { writePlace(J, Outer, Paths); });
}

void writeSummary(JSONWriter &J, const Findings &Report) {
  const Summary &Counts = Report.Counts;
  J.number("files", Counts.Files);
  J.number("maps", Counts.Maps);
  J.number("includes", Counts.Includes);
  J.number("external", Counts.External);
  J.number("unresolved", Counts.Unresolved);
  J.number("ambiguous", Counts.Ambiguous);
  J.number("errors", Counts.Errors);
  J.number("warnings", Counts.Warnings);
  J.number("suppressed", Counts.Suppressed);
  if (Counts.Targets) {
    J.number("targets", Counts.Targets);
    J.number("unowned_headers", Counts.Unowned);
  }
  J.number("undecided", Counts.Undecided);
  J.number("unfollowed", Counts.Unfollowed);
  J.number("generated", Counts.ToBeGenerated);
  J.number("vendored_files", Counts.VendoredFiles);
  J.number("generated_files", Counts.GeneratedFiles);
  MapSummary(Report.Graph).write(J);
}

} // namespace

void printJSON(const Findings &Report, raw_ostream &Out) {
  JSONWriter J(Out);
  J.document(Report.Paths, [&] {
    J.objects("diagnostics", Report.List, [&](const Diagnostic &D) {
      writeDiagnostic(J, D, Report.Paths);
    });
    J.attributeObject("summary", [&] { writeSummary(J, Report); });
  });
}

} // namespace inclint
