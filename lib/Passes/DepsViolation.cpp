// As in checkdeps, a rule is held against an include's spelling and not against
// the file that it finds, which may be generated or not checked out. A module's
// name is no path, so there its interface stands in.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/DepsRules.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/PathFinder.h"
#include "Surroundings/Surroundings.h"
#include "llvm/Support/Path.h"

namespace inclint {

/// What rules are held against: the spelling, unless it climbs.
static std::string targetOf(StringRef Spelling, StringRef Includer,
                            StringRef Base) {
  if (!Spelling.contains("../"))
    return Spelling.str();
  return relativePath(withoutDots(joinPath(parentPath(Includer), Spelling)),
                      Base);
}

/// Returns whether it reported \p I.
static bool check(PassContext &C, const DepsRules &Deps, const DepsScope &Scope,
                  const Include &I) {
  IncludeId Id = C.Graph.idOf(I);
  DepsVerdict Verdict = Deps.judge(
      Scope, I.Form.Module
                 ? relativePath(C.Graph.Files[I.To].Path, Deps.Base)
                 : targetOf(I.Spelling, C.Graph.Files[I.From].Path, Deps.Base));
  char Sign = Verdict.Rule ? Verdict.Rule->Text[0] : '-';
  // `!` allows the includes that there are, and frowns on new ones.
  if (Sign == '+' || (Sign == '!' && !sortedContains(C.Touched, Id)))
    return false;
  Diagnostic &D = C.report(
      IncludeChain{{Id}},
      C.name(I.From) + (Sign == '!' ? " should not newly " : " may not ") +
          I.verb() + " " + quote(I.Spelling));
  D.Mild = Sign == '!';
  if (Verdict.Rule)
    D.note(Verdict.Rule->Where,
           (D.Mild ? "allowed only for now by " : "forbidden by ") +
               quote(Verdict.Rule->Text));
  else if (Verdict.Reviewer)
    D.note(
        {Verdict.Reviewer->Path, Verdict.Reviewer->ReviewWhere},
        "new uses need a review, so a rule must name " +
            quote(relativePath(parentPath(Verdict.Reviewer->Path), Deps.Base)) +
            " or something in it");
  else if (Scope.Nearest)
    D.note({Scope.Nearest->Path, {1, 1, 0}},
           "no rule that this file has or inherits allows it");
  else
    C.noteRule(D, C.Settings.DepsFilesWhere, "no DEPS file allows it");
  return true;
}

/// Whether DEPS files have a say in \p I.
static bool isCovered(const Include &I) {
  return I.How == Via::Module ||
         (I.isWritten() && !I.Form.Angled && !I.Form.Computed && !I.Form.Next &&
          I.Spelling.find_first_of("/\\") != StringRef::npos);
}

void checkDepsRules(PassContext &C, llvm::BitVector &Reported) {
  const DepsRules &Deps = C.Around->Deps;
  if (Deps.empty())
    return;
  for (FileId F : C.Graph.sourceIds()) {
    std::optional<DepsScope> Scope = C.Graph.Files[F].Own
                                         ? Deps.scopeOf(C.Graph.Files[F].Path)
                                         : std::nullopt;
    if (!Scope)
      continue;
    // One directive is several includes if units find different files for it.
    uint32_t LastLine = 0;
    for (const Include &I : C.Graph.includesOf(F))
      if (isCovered(I) && C.judges(I) &&
          std::exchange(LastLine, I.Where.Line) != I.Where.Line &&
          !Reported[C.Graph.idOf(I)])
        Reported[C.Graph.idOf(I)] = check(C, Deps, *Scope, I);
  }
}

} // namespace inclint
