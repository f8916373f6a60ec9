// An include does nothing if its header is guarded and an earlier include of it
// in the same file is active whenever this one is. The graph gives the
// suspects, and their file's outline decides.

#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Basic/StandardHeaders.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Guards/Rereading.h"
#include "Names/FileNames.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

/// Whether the header of \p Again is of a kind that is read only once.
bool seemsGuarded(const IncludeGraph &G, const Include &First,
                  const Include &Again) {
  if (Again.To == NoFile || G.Files[Again.To].System) {
    if (originOfHeader(Again.Spelling) == HeaderOrigin::Standard)
      return true;
    if (Again.To == NoFile)
      return false;
  }
  // A table that the build generates may have a guarded namesake.
  if (Again.How == Via::Inferred && Again.Form.Parameterised)
    return false;
  const FileFacts &Header = *G.Files[Again.To].Facts;
  return Header.PragmaOnce || First.Form.Import || Again.Form.Import ||
         Header.HeaderGuard.What == Guard::Kind::Whole;
}

/// \p Again must be within the branch of \p First.
bool isCertainBefore(const IncludeGraph &G, const Include &First,
                     const Include &Again) {
  // A guard within the file is a branch too, and may be shut when the rest is
  // read. The lines above a precompiled header are not read at all.
  if (First.Where.Line == Again.Where.Line ||
      First.Where.Line < G.Files[First.From].PrecompiledEnd ||
      (First.Form.InPartialGuard && (!Again.Form.InPartialGuard ||
                                     G.Files[First.From].Facts->HasManyGuards)))
    return false;
  return llvm::all_of(G.Units, [&](const Unit &U) {
    return !U.holds(G.idOf(Again)) || U.holds(G.idOf(First));
  });
}

/// Equal for includes of one header.
uint64_t identityOf(const Include &I) {
  return I.To != NoFile ? I.To
                        : uint64_t(1) << 32 | FileFacts::hashMacro(I.Spelling);
}

/// How far an include is known to do nothing, from least to most.
enum class Redundancy : uint8_t { Leave, Report, Remove };

/// Whether the two may be different files, for all that the graph says.
Redundancy judgeIdentity(const IncludeGraph &G, const Include &First,
                         const Include &Again) {
  bool IsSameText = First.Spelling == Again.Spelling &&
                    First.Form.Angled == Again.Form.Angled;
  Redundancy Result = Redundancy::Remove;
  for (const Include *I : {&First, &Again}) {
    bool IsInferred = I->How == Via::Inferred,
         IsBare = !I->Spelling.contains('/');
    if (!IsSameText && (I->Doubt.Guessed || I->Doubt.Namesake ||
                        (IsInferred && IsBare && I->Form.Angled)))
      return Redundancy::Leave;
    // In compiled mode, one directive may find a file for each unit.
    ArrayRef<Include> All = G.includesOf(I->From);
    bool FindsSeveral =
        (I != All.begin() && I[-1].Where.Line == I->Where.Line &&
         I[-1].isWritten()) ||
        (I + 1 != All.end() && I[1].Where.Line == I->Where.Line);
    if (I->Doubt.Guessed || FindsSeveral ||
        (!IsSameText && IsInferred && (IsBare || I->Form.Angled)))
      Result = Redundancy::Report;
  }
  return Result;
}

/// Whether a pragma or a NOLINT asks that the line of \p I stay. The other
/// include of its header may have none, and be removed as unused.
bool isPinned(const PassContext &C, const Include &I) {
  uint32_t At = I.Where.Line;
  const FileNames *Names = C.Around->NamesOf(I.From);
  return !Names ||
         llvm::any_of(Names->Includes,
                      [&](const IncludeLine &L) {
                        return L.Line <= At && At <= L.LastLine &&
                               (L.Keep || L.Export || L.Associated);
                      }) ||
         llvm::any_of(C.Graph.Files[I.From].Facts->Nolints,
                      [&](const Nolint &M) {
                        return M.FirstLine <= At && At <= M.LastLine &&
                               !M.names("duplicate-include") &&
                               (M.names("unused-include") ||
                                M.names("misc-include-cleaner"));
                      });
}

class DuplicateFinder {
public:
  explicit DuplicateFinder(PassContext &C)
      : C(C), G(C.Graph), Reopens(C.Graph, C.Around->OutlineOf) {}

  /// Reports the repeats among \p Same, and counts those that are meant.
  size_t checkGroup(ArrayRef<std::pair<uint64_t, IncludeId>> Same);

private:
  Redundancy judge(const Include &First, const Include &Again);
  void report(const Include &First, const Include &Again, Redundancy Outcome);

  PassContext &C;
  const IncludeGraph &G;
  Reopening Reopens;
  FileId Outlined = NoFile;
  Outline Shape;
};

Redundancy DuplicateFinder::judge(const Include &First, const Include &Again) {
  if (std::exchange(Outlined, Again.From) != Again.From)
    Shape = C.Around->OutlineOf(Again.From, /*WithWords=*/false);
  const Outline::Place *Above = Shape.at(First.Where.Line),
                       *Here = Shape.at(Again.Where.Line);
  // The file has changed since it was scanned.
  if (!Above || !Here)
    return Redundancy::Report;
  // After code, a part of the file lists what it needs by itself.
  if (Above->TokensAbove != Here->TokensAbove || Here->IsKept ||
      isPinned(C, Again))
    return Redundancy::Leave;
  Truth Reopened = Reopens.between(First, Again, Shape);
  if (Reopened == Truth::True)
    return Redundancy::Leave;
  // A `-D` may have decided an `#if` around the first, and another build not.
  bool IsSure = Reopened == Truth::False && Above->BranchEnd > Here->Line;
  return std::min(judgeIdentity(G, First, Again),
                  IsSure ? Redundancy::Remove : Redundancy::Report);
}

void DuplicateFinder::report(const Include &First, const Include &Again,
                             Redundancy Outcome) {
  Diagnostic &D =
      C.report(Again, quote(Again.Spelling) + " is already included");
  D.note(G.locationOf(First), "first included here");
  D.Hops.push_back(G.idOf(First));
  if (Outcome == Redundancy::Remove &&
      !C.refuseFix(D, C.objections().toLosingComment(Again)))
    D.Edits.push_back(
        {Edit::Kind::RemoveDirective, D.Loc, Again.Spelling.str()});
}

size_t
DuplicateFinder::checkGroup(ArrayRef<std::pair<uint64_t, IncludeId>> Same) {
  constexpr size_t MostFirsts = 64;
  SmallVector<const Include *, 4> Firsts;
  size_t Meant = 0;
  for (const auto &Entry : Same) {
    const Include &Again = G.Includes[Entry.second];
    // A branch that has ended holds none of the includes still to come.
    while (!Firsts.empty() && !isWithin(Again.When, Firsts.back()->When))
      Firsts.pop_back();
    const Include *Best = nullptr;
    Redundancy Outcome = Redundancy::Leave;
    for (const Include *First : Firsts) {
      if ((First->To == NoFile && First->Spelling != Again.Spelling) ||
          !seemsGuarded(G, *First, Again) || !isCertainBefore(G, *First, Again))
        continue;
      if (Redundancy New = judge(*First, Again); !Best || New > Outcome) {
        Best = First;
        Outcome = New;
      }
    }
    if (Outcome != Redundancy::Leave) {
      report(*Best, Again, Outcome);
      continue;
    }
    Meant += Best != nullptr;
    if (Firsts.size() < MostFirsts)
      Firsts.push_back(&Again);
  }
  return Meant;
}

} // namespace

void checkDuplicateInclude(PassContext &C) {
  DuplicateFinder Finder(C);
  std::vector<std::pair<uint64_t, IncludeId>> Sorted;
  // The last file seen to include each file; most files then need no sorting.
  std::vector<FileId> LastIncluder(C.Graph.Files.size(), NoFile);
  for (FileId F : C.Graph.sourceIds()) {
    if (!C.wants(F))
      continue;
    Sorted.clear();
    size_t Suspects = 0;
    for (const Include &I : C.Graph.writtenIncludesOf(F)) {
      if (I.Form.Computed || I.Form.Next || I.isImport() || I.To == F ||
          (I.To == NoFile && I.How != Via::External) || !C.judges(I))
        continue;
      Sorted.emplace_back(identityOf(I), C.Graph.idOf(I));
      Suspects +=
          I.To == NoFile ? 1 : 2 * (std::exchange(LastIncluder[I.To], F) == F);
    }
    if (Suspects < 2)
      continue;
    std::sort(Sorted.begin(), Sorted.end());
    size_t Before = C.Found.size(), Meant = 0;
    for (ArrayRef<std::pair<uint64_t, IncludeId>> Rest = Sorted, Same;
         !Rest.empty(); Rest = Rest.drop_front(Same.size())) {
      Same = Rest.take_while(
          [&](const auto &Entry) { return Entry.first == Rest[0].first; });
      if (Same.size() > 1)
        Meant += Finder.checkGroup(Same);
    }
    // A file that repeats many includes on purpose was pasted together from
    // others, and its remaining repeats are no slips either.
    if (constexpr size_t Many = 16; Meant >= Many)
      C.Found.resize(Before);
  }
}

} // namespace inclint
