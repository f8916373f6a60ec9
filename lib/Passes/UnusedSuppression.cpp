// Selectors that match no file, since a typo or a rename would switch their
// rule off in silence. The driver adds the NOLINT comments and baseline entries
// that hide nothing, which only it can know.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/Membership.h"
#include <set>

namespace inclint {

/// The names of the components and the paths of the directories, for
/// suggestions.
static std::vector<StringRef> knownNames(const PassContext &C) {
  std::set<StringRef> Names;
  for (const Component &Known : C.Settings.Components)
    Names.insert(Known.Name);
  for (const File &F : C.Graph.sources())
    if (isUnder(F.Path, C.Settings.Base))
      for (StringRef Path = parentPath(shortPath(F.Path, C.Settings.Base));
           !Path.empty() && Names.insert(Path).second;)
        Path = parentPath(Path);
  return {Names.begin(), Names.end()};
}

void checkUnusedSuppression(PassContext &C) {
  if (!C.IsWholeProject)
    return;
  std::vector<bool> HasFiles(C.Settings.Components.size());
  for (FileId F = 0; F < C.Graph.Files.size(); ++F)
    if (unsigned Index = C.Members.componentOf(F); Index != Membership::None)
      HasFiles[Index] = true;
  for (size_t Index = 0; Index < HasFiles.size(); ++Index)
    if (const Component &Empty = C.Settings.Components[Index];
        !HasFiles[Index] && C.Members.filesOf(Empty.Paths).any())
      C.report(C.Settings.locate(Empty.Where), Empty.Name,
               "component " + quote(Empty.Name) +
                   " has no files; all that it matches belong to more specific "
                   "components");

  std::vector<StringRef> Names;
  std::set<std::pair<uint32_t, uint32_t>> Reported;
  for (const Selector *S : selectorsOf(C.Settings)) {
    // A component is judged where it is defined, and excluded files are not
    // seen.
    if (S->What != Selector::Kind::Path || C.Members.filesOf(*S).any() ||
        C.Settings.selects(C.Settings.Exclude,
                           joinPath(C.Settings.Base, S->Text), true) ||
        !Reported.insert({S->Where.Line, S->Where.Column}).second)
      continue;
    if (Names.empty())
      Names = knownNames(C);
    StringRef Meant = closestMatch(S->Text, Names);
    C.report(C.Settings.locate(S->Where), S->Text,
             quote(S->Text) + " matches no file" +
                 (Meant.empty() || Meant == S->Text
                      ? ""
                      : "; did you mean " + quote(Meant) + "?"));
  }
}

} // namespace inclint
