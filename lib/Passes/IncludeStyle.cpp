// Holds includes and guards to the configuration's `style`.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Spelling/Conventions.h"
#include "Spelling/Speller.h"

namespace inclint {

using Delimiters = IncludeStyle::Delimiters;

/// \p Same are what one directive finds, which may differ from unit to unit.
static void checkSpelling(PassContext &C, ArrayRef<Include> Same,
                          std::optional<Speller> &Fixer) {
  const IncludeStyle &Style = C.Settings.Style;
  const Include &I = Same[0];
  Side Of = sideOf(C.Graph, I, C.Root);
  Delimiters Wanted = Of == Side::Project    ? Style.Project
                      : Of == Side::External ? Style.External
                                             : Delimiters::Any;
  bool Angled =
      Wanted == Delimiters::Any ? I.Form.Angled : Wanted == Delimiters::Angles;
  bool Climbs = !Style.ParentPaths && climbs(I);
  if ((!Climbs && Angled == I.Form.Angled) || !C.judges(I))
    return;

  Diagnostic &D =
      Climbs
          ? C.report(I, quote(I.Spelling) + " climbs with '..'")
          : C.report(I, Twine(Of == Side::Project ? "project" : "external") +
                            " header " + quote(I.Spelling) + " should be in " +
                            (Angled ? "angle brackets" : "quotes"));
  if (Same.size() > 1 || !isWorthFixing(C, I.From, D))
    return;
  if (!Fixer)
    Fixer.emplace(*C.Around);
  if (std::string New = Fixer->restyle(I, Angled, Climbs); !New.empty())
    D.Edits.push_back({Edit::Kind::Replace, D.Loc, I.delimited(), New});
}

void checkIncludeStyle(PassContext &C) {
  const IncludeStyle &Style = C.Settings.Style;
  if (!Style.any())
    return;
  std::optional<Speller> Fixer;
  for (FileId F : C.Graph.sourceIds())
    for (ArrayRef<Include> Rest = C.Graph.includesOf(F), Same; !Rest.empty();
         Rest = Rest.drop_front(Same.size())) {
      Same = Rest.take_while([&](const Include &I) {
        return I.Where.Line == Rest[0].Where.Line && I.How != Via::Forced;
      });
      if (Same.empty())
        Same = Rest.take_front();
      else
        checkSpelling(C, Same, Fixer);
    }
  if (Style.OwnHeaderFirst)
    checkOwnHeaderFirst(C);
  if (!Style.Guard.empty())
    checkGuardStyle(C);
}

} // namespace inclint
