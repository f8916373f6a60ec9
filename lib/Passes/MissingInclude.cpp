// Words the headers that lib/Uses finds a file should include itself.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/FormatStyle.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/Objections.h"
#include "Uses/Uses.h"

namespace inclint {

void checkMissingInclude(PassContext &C) {
  UseAnalysis Uses(*C.Around, C.wantedFiles(), UseAnalysis::Extent::Project,
                   C.LastFacts);
  C.Unfollowed = Uses.unfollowed();
  for (MissingInclude &Found : Uses.findMissing()) {
    const AddedInclude &Wanted = Found.Wanted;
    const UsedName &Name = Wanted.Because;
    bool IsStandard = Name.Declared.File.empty();
    std::string Subject = quote(Name.Name);
    if (Found.OtherNames)
      Subject += " and " + countOf(Found.OtherNames, "other name");
    Diagnostic &D = C.report(
        Name.Use,
        IsStandard ? StringRef(Wanted.Spelling)
                   : C.Graph.Files[Wanted.Header].Path,
        Subject + (Found.OtherNames ? " need " : " needs ") + Wanted.Spelling +
            (Found.Arrives ? ", which is not included directly"
                           : ", so this header is not self-contained"));
    if (!IsStandard)
      D.note(Name.Declared, "declared here");
    if (Found.Through)
      D.note(C.Graph.locationOf(*Found.Through),
             "it arrives through this include");
    if (!Found.Arrives && C.Settings.isPublic(Name.Use.File) &&
        !C.Settings.isPublic(Name.Declared.File))
      D.note(D.Loc, "there is no fix, because this header is public and that "
                    "one is not");
    else if (!Found.Insertion)
      D.note(D.Loc, "there is no fix, because " + Found.Reason);
    else if (!C.refuseFix(D, C.objections().toEditing(Found.In)) &&
             !C.refuseFix(D, Objections::toPlacing(*Found.Insertion)))
      D.Edits.push_back(std::move(*Found.Insertion));
    if (const std::optional<Problem> &Fault =
            C.Around->FormatOf(D.Loc.File).Fault;
        Fault && !D.Edits.empty())
      D.note({Fault->File, Fault->Where},
             "the fix does not follow this style, because " + Fault->Message);
  }
}

} // namespace inclint
