// Reports the includes that a change left without their files, with the new
// name of each file that was only renamed.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"
#include "Passes/Passes.h"
#include "Spelling/Speller.h"

namespace inclint {

void checkBrokenInclude(PassContext &C) {
  std::optional<Speller> Names;
  for (const LostInclude &Lost : C.Lost) {
    const Include &I = C.Graph.Includes[Lost.Id];
    if (!C.judges(I))
      continue;
    std::string Old = quote(shortPath(Lost.OldPath, C.Directory)),
                Fault = quote(I.Spelling) + " is no longer found";
    if (Lost.Now == NoFile) {
      C.report(I, Twine(Fault) + ", since this change deletes " + Old);
      continue;
    }
    if (I.Form.Module) {
      C.report(I, Fault + ", since " + C.name(Lost.Now) +
                      " no longer declares it");
      continue;
    }
    if (!Names)
      Names.emplace(*C.Around);
    StringRef New = C.Graph.Files[Lost.Now].Path;
    bool WasBeside =
        !I.Form.Angled &&
        (startsWith(I.Spelling, ".") || !I.Spelling.contains('/') ||
         joinPath(parentPath(C.Graph.Files[I.From].Path), I.Spelling) ==
             Lost.OldPath);
    std::string Name = Names->followMove(I, C.Graph.Files[I.From].Path,
                                         Lost.OldPath, New, WasBeside);
    Diagnostic &D = C.report(
        I, Twine(Fault) +
               (New == Lost.OldPath ? " from here"
                                    : ", since this change renames " + Old +
                                          " to " + C.name(Lost.Now)) +
               "; did you mean " +
               quote(StringRef(Name).drop_front().drop_back()) + "?");
    if (!I.Form.Computed)
      D.Edits.push_back({Edit::Kind::Replace, D.Loc, I.delimited(), Name});
  }
}

} // namespace inclint
