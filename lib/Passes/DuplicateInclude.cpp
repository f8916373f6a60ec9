// An include does nothing if its header is guarded and an earlier include of it
// in the same file is active whenever this one is.

#include "Basic/StandardHeaders.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

bool doesNothingTwice(const IncludeGraph &G, const Include &First,
                      const Include &Again) {
  if (Again.To == NoFile || G.Files[Again.To].System) {
    // <stddef.h> and its like are included again after `#define __need_size_t`.
    bool TakesParameters = Again.Spelling == "stddef.h" ||
                           Again.Spelling == "stdarg.h" ||
                           Again.Spelling == "limits.h";
    if (originOfHeader(Again.Spelling) == HeaderOrigin::Standard)
      return !TakesParameters ||
             G.Files[Again.From].Facts->ChangedMacros.empty() ||
             Again.Where.Line == First.Where.Line + 1;
    if (Again.To == NoFile)
      return false;
  }
  // Removing a line must not rest on a guess at its file: two spellings may
  // mean two files, and a table that the build generates may have a guarded
  // namesake.
  if (((First.Doubt.Contested || Again.Doubt.Contested) &&
       First.Spelling != Again.Spelling) ||
      (Again.How == Via::Inferred && Again.Form.Parameterised))
    return false;
  const FileFacts &Header = *G.Files[Again.To].Facts;
  if (Header.PragmaOnce || First.Form.Import || Again.Form.Import)
    return true;
  // The includer, or a header between the two, may undefine the guard.
  constexpr size_t MostBetween = 256;
  auto Reopens = [&](FileId F) {
    return F != NoFile && F != Again.To &&
           G.Files[F].Facts->mayChange(Header.HeaderGuard.Macro);
  };
  return Header.isGuarded() && !Reopens(Again.From) &&
         llvm::none_of(ArrayRef<Include>(&First, &Again).take_back(MostBetween),
                       [&](const Include &I) { return Reopens(I.To); });
}

/// \p Again must be within the branch of \p First.
bool isCertainBefore(const IncludeGraph &G, const Include &First,
                     const Include &Again) {
  // A guard within the file is a branch too, and may be shut when the rest is
  // read.
  if (First.Where.Line == Again.Where.Line ||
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

void checkGroup(PassContext &C, ArrayRef<std::pair<uint64_t, IncludeId>> Same) {
  constexpr size_t MostFirsts = 64;
  SmallVector<const Include *, 4> Firsts;
  for (const auto &Entry : Same) {
    const Include &Again = C.Graph.Includes[Entry.second];
    // A branch that has ended holds none of the includes still to come.
    while (!Firsts.empty() && !isWithin(Again.When, Firsts.back()->When))
      Firsts.pop_back();
    auto *First = llvm::find_if(Firsts, [&](const Include *I) {
      return (I->To != NoFile || I->Spelling == Again.Spelling) &&
             isCertainBefore(C.Graph, *I, Again);
    });
    if (First == Firsts.end()) {
      if (Firsts.size() < MostFirsts)
        Firsts.push_back(&Again);
      continue;
    }
    if (!doesNothingTwice(C.Graph, **First, Again))
      continue;
    Diagnostic &D =
        C.report(Again, quote(Again.Spelling) + " is already included");
    D.note(C.Graph.locationOf(**First), "first included here");
    D.Hops.push_back(C.Graph.idOf(**First));
    D.Edits.push_back(
        {Edit::Kind::RemoveDirective, D.Loc, Again.Spelling.str()});
  }
}

} // namespace

void checkDuplicateInclude(PassContext &C) {
  std::vector<std::pair<uint64_t, IncludeId>> Sorted;
  // The last file seen to include each file; most files then need no sorting.
  std::vector<FileId> LastIncluder(C.Graph.Files.size(), NoFile);
  for (FileId F : C.Graph.sourceIds()) {
    Sorted.clear();
    size_t Suspects = 0;
    for (const Include &I : C.Graph.writtenIncludesOf(F)) {
      if (I.Form.Computed || I.Form.Next || I.To == F ||
          (I.To == NoFile && I.How != Via::External) || !C.judges(I))
        continue;
      Sorted.emplace_back(identityOf(I), C.Graph.idOf(I));
      Suspects +=
          I.To == NoFile ? 1 : 2 * (std::exchange(LastIncluder[I.To], F) == F);
    }
    if (Suspects < 2)
      continue;
    std::sort(Sorted.begin(), Sorted.end());
    for (ArrayRef<std::pair<uint64_t, IncludeId>> Rest = Sorted, Same;
         !Rest.empty(); Rest = Rest.drop_front(Same.size())) {
      Same = Rest.take_while(
          [&](const auto &Entry) { return Entry.first == Rest[0].first; });
      if (Same.size() > 1)
        checkGroup(C, Same);
    }
  }
}

} // namespace inclint
