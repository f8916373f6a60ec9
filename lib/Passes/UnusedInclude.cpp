// Words the includes that lib/Uses finds a file can do without.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/Objections.h"
#include "Surroundings/Surroundings.h"
#include "Uses/Uses.h"

namespace inclint {

/// Notes each include that the fix adds.
static void noteAdditions(PassContext &C, Diagnostic &D, FileId In,
                          ArrayRef<AddedInclude> Added) {
  constexpr size_t MostNotes = 8;
  for (const AddedInclude &A : Added.take_front(MostNotes)) {
    std::string Mend = A.To == In ? "include " + A.Spelling + " instead"
                                  : "this file must then include " + A.Spelling;
    if (!A.Because.Name.empty())
      D.note(A.Because.Use, Mend + ", for " + quote(A.Because.Name));
    else
      D.note(A.To == In ? D.Loc : Location(C.Graph.Files[A.To].Path),
             Mend + (A.For == NoFile ? ", which it may need"
                                     : ", for " + C.name(A.For)));
  }
  if (Added.size() > MostNotes)
    D.note(D.Loc,
           "the fix adds " + countOf(Added.size() - MostNotes, "more include"));
}

void checkUnusedInclude(PassContext &C) {
  UseAnalysis Uses(*C.Around, C.wantedFiles(),
                   UseAnalysis::Extent::FewIncluders, C.LastFacts);
  std::vector<UnusedInclude> Unused = Uses.findUnused();
  C.Unfollowed = Uses.unfollowed();
  for (UnusedInclude &Found : Unused) {
    const Include &I = C.Graph.Includes[Found.Id];
    if (!C.judges(I) || C.Graph.isPrecompiled(I))
      continue;
    // Through a link, the line may find a header that is used.
    if (const UnlintedIncluder *Other = C.Around->UnlintedIncluderOf(I.From);
        Other && Other->IsAlias)
      continue;
    Diagnostic &D = C.report(
        I, Found.Name.empty() ? "nothing from " + quote(I.Spelling) + " is used"
                              : quote(I.Spelling) + " is redundant, since " +
                                    quote(Found.Name) + " also comes from " +
                                    quote(Found.Rival));
    noteAdditions(C, D, I.From, Found.Removal.Added);
    const File &From = C.Graph.Files[I.From];
    bool IsPublic =
        From.Kind != FileKind::Source && C.Settings.isPublic(From.Path);
    bool HasFix = Found.Removal.What != Advice::Action::Nothing;
    if (IsPublic)
      D.note(D.Loc, "this header is public, and files outside the project may "
                    "lean on the include" +
                        Twine(HasFix ? "; name its path to fix it" : ""));
    if (const Location &At = Found.Removal.Obstacle; !HasFix)
      D.note(At.File.empty() ? D.Loc : At,
             "there is no fix, because " + Found.Removal.Reason);
    else if (C.refuseFix(D, C.objections().toRemoving(I)) ||
             C.refuseFix(D, Objections::toPlacing(Found.Removal.Edits)))
      continue;
    else if (!IsPublic || llvm::any_of(C.Named, [&](StringRef Path) {
               return Path == From.Path ||
                      (isUnder(From.Path, Path) && !isUnder(C.Root, Path));
             }))
      D.Edits = std::move(Found.Removal.Edits);
  }
}

} // namespace inclint
