#include "Report/Findings.h"
#include "Basic/Text.h"
#include "Report/MapSummary.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

Summary summarise(const IncludeGraph &G, ArrayRef<Diagnostic> List) {
  Summary Counts;
  Counts.Maps = G.Maps.size();
  for (const File &F : G.sources())
    Counts.Files += F.wasRead();
  Counts.Includes = G.SourceIncludeCount;
  for (const Include &I : G.sourceIncludes()) {
    Counts.External += I.How == Via::External;
    Counts.Unresolved += I.How == Via::Unresolved;
    Counts.Ambiguous += I.How == Via::Ambiguous;
  }
  for (const Diagnostic &D : List)
    ++(D.Level == Severity::Error ? Counts.Errors : Counts.Warnings);
  return Counts;
}

void printSummary(const Findings &Report, raw_ostream &Out) {
  const Summary &Counts = Report.Counts;
  std::string Text = countOf(Counts.Files, "file") + ", ";
  if (Counts.Maps)
    Text += countOf(Counts.Maps, "map") + ", ";
  llvm::raw_string_ostream Line(Text);
  Line << countOf(Counts.Includes, "include") << " (" << Counts.External
       << " external, " << Counts.Unresolved << " unresolved, "
       << Counts.Ambiguous << " ambiguous)";
  if (Counts.Undecided)
    Line << "; " << countOf(Counts.Undecided, "include") << " undecided";
  if (Counts.Unfollowed)
    Line << "; " << countOf(Counts.Unfollowed, "file")
         << " too unusual to check for unused or missing includes";
  if (Counts.Suppressed)
    Line << "; " << countOf(Counts.Suppressed, "finding") << " suppressed";
  Line << ".\n";
  for (const std::string &Open : MapSummary(Report.Graph).describe())
    Line << Open << ".\n";
  if (Counts.Warnings)
    Line << countOf(Counts.Warnings, "warning")
         << (Counts.Errors ? " and " : "");
  if (Counts.Errors)
    Line << countOf(Counts.Errors, "error");
  if (Counts.Errors || Counts.Warnings)
    Line << " generated.\n";
  Out << Line.str();
}

} // namespace inclint
