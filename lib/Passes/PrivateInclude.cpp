// Only the files that a `private` rule protects, and those that it makes them
// visible to, may include them.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/PathFinder.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

/// The parent of the deepest thing that \p List matches in \p Path.
static StringRef parentOfMatch(const Config &Settings, const Selectors &List,
                               StringRef Path) {
  StringRef Deepest;
  for (const Selector &S : List) {
    StringRef Parent =
        S.What == Selector::Kind::Component
            ? parentOfMatch(Settings, Settings.Components[S.Component].Paths,
                            Path)
            : S.parentOfMatch(Path);
    Deepest = Parent.size() > Deepest.size() ? Parent : Deepest;
  }
  return Deepest;
}

static std::string nameOwners(const PassContext &C, const PrivateRule &Rule,
                              StringRef Parent) {
  std::vector<std::string> Owners;
  if (Rule.ToParent)
    Owners.push_back(quote(relativePath(Parent, C.Settings.Base)));
  for (const Selector &S :
       Rule.VisibleTo.empty() && !Rule.ToParent ? Rule.Files : Rule.VisibleTo)
    Owners.push_back(quote(S.Text));
  return llvm::join(Owners, ", ");
}

void checkPrivateInclude(PassContext &C) {
  llvm::DenseSet<IncludeId> Reported;
  for (const PrivateRule &Rule : C.Settings.Private) {
    TargetSet Protected(C.Graph, C.Members, Rule.Files);
    llvm::BitVector Insiders = C.Members.filesOf(Rule.VisibleTo);
    if (!Rule.ToParent)
      Insiders |= Protected.Files;
    for (const Include &I : C.Graph.Includes) {
      if (!Protected.contains(I) || Insiders[I.From] || I.Doubt.Indirect ||
          !C.judges(I))
        continue;
      StringRef Parent;
      if (Rule.ToParent) {
        // A map's node may have no path to go by.
        StringRef From = C.Graph.Files[I.From].Path;
        Parent =
            parentOfMatch(C.Settings, Rule.Files, C.Graph.Files[I.To].Path);
        if (Parent.empty() || !isAbsolute(From) || isUnder(From, Parent))
          continue;
      }
      if (!Reported.insert(C.Graph.idOf(I)).second)
        continue;
      Diagnostic &D = C.report(
          IncludeChain{{C.Graph.idOf(I)}},
          C.nameTarget(I) + " is private to " + nameOwners(C, Rule, Parent) +
              (Rule.Reason.empty() ? "" : ": ") + Rule.Reason);
      C.noteRule(D, Rule.Where, "made private by this rule");
    }
  }
}

} // namespace inclint
