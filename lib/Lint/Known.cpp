#include "Lint/Known.h"
#include "Project/Change.h"

namespace inclint {

Known findKnown(const ProjectVersion &State, const Policy &Rules) {
  Known Old;
  if (Rules.Base) {
    Change Made(*Rules.Base->State, State, Rules.Base->Versions);
    Old.Touched = Made.touchedIncludes();
    for (const Diagnostic &D : Rules.Base->Found)
      for (const Key &K : D.Keys)
        Old.Earlier[spellKey(D.Id,
                             {Made.renamed(K.From), Made.renamed(K.To).str()},
                             State.Where.Root)] += K.Count;
    Old.Allowed = Old.Earlier;
  }
  Rules.Accepted.allow(Old.Allowed);
  // All of an editor's buffer is the place to show a finding.
  if (FileId Buffer = State.Opts.StdinFilename.empty()
                          ? NoFile
                          : State.find(State.Where.Named[0]);
      Buffer != NoFile) {
    Old.Touched.clear();
    for (const Include &I : State.graph().includesOf(Buffer))
      Old.Touched.push_back(State.graph().idOf(I));
  }
  return Old;
}

} // namespace inclint
