#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/SourceCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

/// \p Text with each of \p Special percent-encoded.
std::string encode(StringRef Text, StringRef Special) {
  return percentEncode(Text, [&](char C) { return !Special.contains(C); });
}

/// The message, and as many of the notes as an annotation holds.
std::string describe(const Diagnostic &D, const Places &Paths) {
  constexpr size_t Longest = 4000;
  std::string Text = printable(D.Message);
  if (Text.size() > Longest)
    return validUTF8(StringRef(Text).take_front(Longest)) + "...";
  for (const Note &N : D.Notes) {
    std::string Line = "\n" + describeLocation(N.Loc, Paths) +
                       ": note: " + printable(N.Message);
    if (Text.size() + Line.size() > Longest)
      return Text + "\n...";
    Text += Line;
  }
  return Text;
}

} // namespace

void printGitHub(const Findings &Report, raw_ostream &Out) {
  Places FromTop{Report.Paths.Root, Report.Repository};
  SourceCache Sources(Report.Disk);
  // These come first, since a step shows only ten errors.
  for (const Problem &P : Report.Failures) {
    Location Loc(P.File, P.Where);
    std::string Place =
        P.File.empty() ? "" : describeLocation(Loc, FromTop) + ": ";
    Out << (P.IsError ? "::error" : "::warning")
        << " title=inclint did not finish::"
        << encode(Place + printable(P.Message), "%\n") << '\n';
  }
  for (const Diagnostic &D : Report.List) {
    const Location &Loc = D.Loc;
    Out << "::" << nameOf(D.Level)
        << " file=" << encode(printable(FromTop.display(Loc.File)), "%:,");
    if (Loc.Line)
      Out << ",line=" << Loc.Line << ",endLine=" << Loc.Line
          << ",col=" << Sources.utf16Column(Loc) << ",endColumn="
          << Sources.utf16Column(
                 {Loc.File, {Loc.Line, Loc.Column + Loc.Length}});
    Out << ",title=" << infoOf(D.Id).Name
        << "::" << encode(describe(D, FromTop), "%\n") << '\n';
  }
}

} // namespace inclint
