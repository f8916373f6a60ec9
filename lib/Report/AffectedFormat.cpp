#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Project/Affected.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"

namespace inclint {

void printAffected(const Affected &Found, const Places &Paths,
                   bool NulTerminated, raw_ostream &Out) {
  for (StringRef Path : Found.Sources) {
    StringRef Shown = Paths.display(Path);
    // The next program would take it for an option or a response file.
    if (startsWith(Shown, "-") || startsWith(Shown, "@") ||
        startsWith(Shown.ltrim(), "::"))
      Out << "./";
    if (NulTerminated)
      Out << Shown << '\0';
    else
      Out << printable(Shown) << '\n';
  }
}

void printAffectedJSON(const Affected &Found, const Places &Paths,
                       raw_ostream &Out) {
  JSONWriter J(Out);
  auto Display = [&](StringRef Path) { return Paths.display(Path); };
  J.document(Paths, [&] {
    J.texts("changed", Found.Changed, Display);
    J.texts("sources", Found.Sources, Display);
    J.texts("assumed", Found.Assumed, Display);
    J.texts("build_files", Found.BuildFiles, Display);
  });
}

void printAffectedNotes(const Affected &Found, const Places &Paths,
                        raw_ostream &Out) {
  if (Found.Computed)
    Out << describeLocation(*Found.Computed, Paths) << ": note: "
        << countOf(Found.Assumed.size(), "source is", "sources are")
        << " listed only because an include such as this may name any file\n";
  if (!Found.BuildFiles.empty())
    Out << describeLocation(Location(Found.BuildFiles[0]), Paths)
        << ": note: a changed build file may affect sources that are not "
           "listed\n";
}

} // namespace inclint
