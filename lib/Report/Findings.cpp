#include "Report/Findings.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

/// Adds what is in \p G to \p Counts.
static Summary countGraph(const IncludeGraph &G, bool OnlySelected,
                          Summary Counts = {}) {
  Counts.Maps += G.Maps.size();
  for (const File &F : G.sources()) {
    if (!F.wasRead() || (OnlySelected && !F.Selected))
      continue;
    ++Counts.Files;
    Counts.VendoredFiles += F.WrittenBy == Origin::Vendored && !F.System;
    Counts.GeneratedFiles += F.WrittenBy == Origin::Generated && !F.System;
  }
  for (const Include &I : G.sourceIncludes()) {
    if (OnlySelected && !G.Files[I.From].Selected)
      continue;
    ++Counts.Includes;
    if (I.Doubt.Generated) {
      ++Counts.ToBeGenerated;
      continue;
    }
    Counts.External += I.How == Via::External;
    Counts.Unresolved += I.How == Via::Unresolved;
    Counts.Ambiguous += I.How == Via::Ambiguous;
  }
  return Counts;
}

static std::string describeSources(const Summary &Counts) {
  std::string Text;
  llvm::raw_string_ostream Line(Text);
  Line << countOf(Counts.Files, "file") << ", "
       << countOf(Counts.Includes, "include") << " (" << Counts.External
       << " external, " << Counts.Unresolved << " unresolved, "
       << Counts.Ambiguous << " ambiguous";
  if (Counts.ToBeGenerated)
    Line << ", " << Counts.ToBeGenerated << " to be generated";
  Line << ")";
  if (!Counts.VendoredFiles && !Counts.GeneratedFiles)
    return Line.str();
  Line << "; ";
  if (Counts.VendoredFiles)
    Line << countOf(Counts.VendoredFiles, "vendored file")
         << (Counts.GeneratedFiles ? " and " : "");
  if (Counts.GeneratedFiles)
    Line << countOf(Counts.GeneratedFiles, "generated file");
  Line << " not checked";
  return Line.str();
}

/// A line on the sources and some on the maps. Where the paths name part of a
/// project, the rest was only read.
static std::vector<std::string> describeChecked(const Findings &Report) {
  const IncludeGraph &G = Report.Graph;
  Summary Counts =
      countGraph(G, !Report.OtherProjects.empty() ||
                        llvm::any_of(G.sources(), [](const File &F) {
                          return F.Own && !F.Selected;
                        }));
  for (const IncludeGraph *Other : Report.OtherProjects)
    Counts = countGraph(*Other, /*OnlySelected=*/true, Counts);
  std::vector<std::string> Lines = MapSummary(G).describe(Report.Verbose);
  if (Counts.Files || Lines.empty())
    Lines.insert(Lines.begin(), describeSources(Counts));
  return Lines;
}

Summary summarise(const IncludeGraph &G, ArrayRef<Diagnostic> List) {
  Summary Counts = countGraph(G, /*OnlySelected=*/false);
  for (const Diagnostic &D : List)
    ++(D.Level == Severity::Error ? Counts.Errors : Counts.Warnings);
  return Counts;
}

void printSummary(const Findings &Report, raw_ostream &Out) {
  const Summary &Counts = Report.Counts;
  std::vector<std::string> Checked = describeChecked(Report);
  std::string Text = Checked.front();
  llvm::raw_string_ostream Line(Text);
  if (Counts.Targets)
    Line << "; " << countOf(Counts.Targets, "target");
  if (Counts.Unowned)
    Line << ", " << countOf(Counts.Unowned, "header")
         << " with no owner or several not judged";
  if (Counts.Undecided)
    Line << "; " << countOf(Counts.Undecided, "include") << " undecided";
  if (Counts.Unfollowed)
    Line << "; " << countOf(Counts.Unfollowed, "file")
         << " too unusual to check for unused or missing includes";
  if (Counts.Suppressed)
    Line << "; " << countOf(Counts.Suppressed, "finding") << " suppressed";
  Line << ".\n";
  for (const std::string &Open : llvm::drop_begin(Checked))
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
