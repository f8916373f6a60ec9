// Only the files that a `private` rule protects, and those that it makes them
// visible to, may include them.

#include "Passes/Passes.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

void checkPrivateInclude(PassContext &C) {
  llvm::DenseSet<IncludeId> Reported;
  for (const PrivateRule &Rule : C.Settings.Private) {
    TargetSet Protected(C.Graph, C.Members, Rule.Files);
    llvm::BitVector Insiders = C.Members.filesOf(Rule.VisibleTo);
    Insiders |= Protected.Files;
    std::vector<std::string> Owners;
    for (const Selector &S :
         Rule.VisibleTo.empty() ? Rule.Files : Rule.VisibleTo)
      Owners.push_back(quote(S.Text));
    for (const Include &I : C.Graph.Includes) {
      if (!Protected.contains(I) || Insiders[I.From] || I.Doubt.Indirect ||
          !C.judges(I) || !Reported.insert(C.Graph.idOf(I)).second)
        continue;
      Diagnostic &D = C.report(
          Witness{{C.Graph.idOf(I)}},
          C.nameTarget(I) + " is private to " + llvm::join(Owners, ", ") +
              (Rule.Reason.empty() ? "" : ": ") + Rule.Reason);
      C.noteRule(D, Rule.Where, "made private by this rule");
    }
  }
}

} // namespace inclint
