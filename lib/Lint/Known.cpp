#include "Lint/Known.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/BaselineFile.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/Change.h"

namespace inclint {
namespace {

/// Whether \p D fails a run that has no `-Werror`.
bool isHardError(const Diagnostic &D) {
  return D.Level == Severity::Error && !D.Promoted;
}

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
    for (const Key &K : exactKeysOf(D))
      Total[Spell(D.Id, K)] += K.Count;
  for (const Diagnostic &D : Base.Found)
    for (const Key &K : D.Accepted ? ArrayRef<Key>() : exactKeysOf(D)) {
      std::string Spelled = Spell(D.Id, K);
      for (KeyCounts *Counts :
           {&Allowed.Any, isHardError(D) ? &Allowed.AsError : &Allowed.Any})
        (*Counts)[Spelled] = std::max(Counts->lookup(Spelled), Total[Spelled]);
    }
}

void noteUnusedEntries(const BaseRevision &Base, llvm::StringSet<> &Unused) {
  KeyCounts Needed = countKeys(Base.Found, Base.State->Where.Root);
  for (const auto &Entry : Base.Accepted.Entries)
    if (!Needed.count(Entry.first.first))
      Unused.insert(Entry.first.first);
}

/// Takes \p Keys out of \p Left, if it has them all.
bool spend(Check Id, ArrayRef<Key> Keys, StringRef Root, KeyCounts &Left) {
  KeyCounts Needed;
  addKeys(Id, Keys, Root, Needed);
  if (!llvm::all_of(Needed, [&](const auto &Need) {
        return Left.count(Need.first()) &&
               Left.lookup(Need.first()) >= Need.second;
      }))
    return false;
  for (const auto &Need : Needed)
    Left[Need.first()] -= Need.second;
  return true;
}

/// Visits the findings not yet accepted that \p Allowed accounts for.
void forEachAllowed(Diagnostics &List, Allowance Allowed, StringRef Root,
                    ArrayRef<IncludeId> Touched,
                    function_ref<void(Diagnostic &)> Visit) {
  assert(llvm::is_sorted(Touched) && "includes are found by binary search");
  if (Allowed.Any.empty())
    return;
  std::vector<Diagnostic *> Order = inPrintOrder(List);
  std::stable_partition(Order.begin(), Order.end(), [&](const Diagnostic *D) {
    return llvm::none_of(
        D->Hops, [&](IncludeId Hop) { return sortedContains(Touched, Hop); });
  });
  for (Diagnostic *D : Order)
    if (KeyCounts &Left = isHardError(*D) ? Allowed.AsError : Allowed.Any;
        !D->Accepted &&
        (spend(D->Id, D->Keys, Root, Left) ||
         (!D->Reached.empty() && spend(D->Id, D->Reached, Root, Left))))
      Visit(*D);
}

/// Tells of each finding that the baseline accepts under an old path.
void noteRenames(Diagnostics &List, const KnownFindings &Old,
                 const ProjectVersion &State, const Policy &Rules) {
  Allowance Carried;
  Carried.add(Old.Carried);
  std::string Command =
      State.Opts.Staged ? "--staged" : "--since " + State.Opts.Since;
  forEachAllowed(
      List, Carried, State.Where.Root, Old.Touched, [&](Diagnostic &D) {
        D.note({Rules.Accepted.Path, {1, 1, 0}},
               "the baseline accepts this under a path that was renamed; "
               "'inclint " +
                   Command + " --fix' carries its entries to the new path");
      });
}

void reportUnusedEntries(Diagnostics &List, const KnownFindings &Old,
                         const ProjectVersion &State, const Policy &Rules,
                         const llvm::BitVector &Looked) {
  KeyCounts Current = countKeys(List, State.Where.Root), Staying;
  Old.Carried.allow(Staying);
  for (Diagnostic &D :
       BaselineReview(Rules.Accepted, State, Rules.Levels, Current, Looked)
           .findUnused(Old.AlreadyUnused)) {
    Rules.Levels.grade(D);
    // The finding of an entry that a rename left behind says what to do.
    if (!Old.CarriedCount || isHardError(D) || Staying.count(D.Keys[0].To))
      List.push_back(std::move(D));
  }
}

} // namespace

void markAccepted(Diagnostics &List, const Allowance &Allowed, StringRef Root,
                  ArrayRef<IncludeId> Touched) {
  forEachAllowed(List, Allowed, Root, Touched,
                 [](Diagnostic &D) { D.Accepted = true; });
}

void compareWithKnown(Diagnostics &List, const KnownFindings &Old,
                      const ProjectVersion &State, const Policy &Rules,
                      const llvm::BitVector *Looked) {
  markAccepted(List, Old.Allowed, State.Where.Root, Old.Touched);
  if (Old.CarriedCount)
    noteRenames(List, Old, State, Rules);
  // With a file still being edited, an entry may yet be needed.
  if (Looked && !Rules.Accepted.Contents.Entries.empty() &&
      State.Opts.StdinFilename.empty())
    reportUnusedEntries(List, Old, State, Rules, *Looked);
}

KnownFindings findKnown(const ProjectVersion &State, const Policy &Rules) {
  KnownFindings Old;
  Old.Allowed.add(Rules.Accepted.Contents);
  std::vector<Change> Changes;
  for (const BaseRevision &Base : Rules.Bases) {
    const Change &Made = Changes.emplace_back(*Base.State, State, Base.Past);
    allowShown(Base, Made, Old.Allowed);
    noteUnusedEntries(Base, Old.AlreadyUnused);
    llvm::append_range(Old.Touched, Made.touchedIncludes());
  }
  // What only a merge brings may stand on the lines of either parent.
  sortUnique(Old.Touched);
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
