#include "Lint/Known.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/Filter.h"
#include "Lint/Policy.h"
#include "Project/LostIncludes.h"

namespace inclint {
namespace {

void allowShown(const BaseRevision &Base, const Change &Made,
                Allowance &Allowed) {
  auto Spell = [&](Check Id, const Key &K) {
    return spellKey(Id,
                    {Made.renamed(K.From), Made.renamed(K.To).str(), K.Count,
                     Made.renamed(K.Beyond).str()},
                    Made.Now.Where.Root);
  };
  // Of two alike, the baseline may have accepted one.
  KeyCounts Total;
  for (const Diagnostic &D : Base.Found)
    for (const Key &K : D.Quiet ? ArrayRef<Key>() : exactKeysOf(D))
      Total[Spell(D.Id, K)] += K.Count;
  for (const Diagnostic &D : Base.Shown)
    for (const Key &K : exactKeysOf(D)) {
      std::string Spelled = Spell(D.Id, K);
      for (KeyCounts *Counts :
           {&Allowed.Any, isGrave(D) ? &Allowed.Grave : &Allowed.Any})
        (*Counts)[Spelled] = std::max(Counts->lookup(Spelled), Total[Spelled]);
    }
}

void noteUnusedEntries(const BaseRevision &Base, llvm::StringSet<> &Unused) {
  KeyCounts Needed = countKeys(Base.Found, Base.State->Where.Root);
  for (const auto &Entry : Base.Accepted.Entries)
    if (!Needed.count(Entry.first.first))
      Unused.insert(Entry.first.first);
}

} // namespace

Known findKnown(const ProjectVersion &State, const Policy &Rules) {
  Known Old;
  Old.Allowed.add(Rules.Accepted.Contents);
  std::vector<Change> Changes;
  for (const BaseRevision &Base : Rules.Bases) {
    const Change &Made = Changes.emplace_back(*Base.State, State, Base.Past);
    allowShown(Base, Made, Old.Allowed);
    noteUnusedEntries(Base, Old.AlreadyUnused);
    llvm::append_range(Old.Touched, Made.touchedIncludes());
  }
  // What only a merge brings may stand on the lines of either parent.
  llvm::sort(Old.Touched);
  Old.Touched.erase(std::unique(Old.Touched.begin(), Old.Touched.end()),
                    Old.Touched.end());
  Old.Lost = findLostIncludes(Changes);
  if (!Changes.empty()) {
    Old.Carried = Rules.Accepted.Contents;
    Old.CarriedCount =
        Old.Carried.rename(State.Where.Root, [&](StringRef Path) {
          for (const Change &Made : Changes)
            if (Made.renamed(Path) != Path)
              return Made.renamed(Path).str();
          return Path.str();
        });
  }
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
