// One finding for each tangle: a shortest cycle, and the includes to cut or the
// idiom that explains it.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/Tangles.h"
#include "Surroundings/Fixtures.h"

namespace inclint {
namespace {

std::string describeCycle(const PassContext &C, ArrayRef<IncludeId> Hops) {
  constexpr size_t MostNames = 5;
  FileId Start = C.Graph.Includes[Hops[0]].From;
  std::string Text = C.name(Start);
  for (IncludeId Hop : Hops.drop_back().take_front(MostNames))
    Text += " -> " + C.name(C.Graph.Includes[Hop].To);
  return Text + (Hops.size() > MostNames + 1 ? " -> ... -> " : " -> ") +
         C.name(Start);
}

void noteCuts(const PassContext &C, const Tangle &T, Diagnostic &D) {
  constexpr size_t MostCuts = 10;
  if (T.Includes.size() == T.Cycle.Hops.size())
    return; // A plain ring: any include will do.
  for (size_t Index = 0; Index < std::min(T.Cuts.size(), MostCuts); ++Index) {
    Location Where = C.Graph.locationOf(T.Cuts[Index]);
    if (T.Cuts.size() == 1)
      D.note(Where,
             "removing this include breaks every cycle among these files");
    else
      D.note(Where, "to break every cycle, remove this include (" +
                        Twine(Index + 1) + " of " + Twine(T.Cuts.size()) + ")");
  }
}

/// Names the idiom at the include that shows it best.
void noteIdiom(const PassContext &C, const Tangle &T, Diagnostic &D) {
  const Idiom &Purpose = T.Purpose;
  if (Purpose.What == Idiom::Kind::Hub)
    return D.note(D.Loc, "this looks deliberate: " + C.name(Purpose.Hub) +
                             " is a hub that its parts include back");
  auto Shown = llvm::find_if(T.Cycle.Hops, [&](IncludeId Hop) {
    return llvm::is_contained(Purpose.Trailing, Hop);
  });
  D.note(C.Graph.locationOf(
             Shown == T.Cycle.Hops.end() ? Purpose.Trailing.front() : *Shown),
         "this looks deliberate: a trailing include, below its file's code, "
         "closes each cycle");
}

void reportTangle(PassContext &C, const Tangle &T) {
  const IncludeGraph &G = C.Graph;
  std::string Size = countOf(T.FileCount, "file");
  std::string Verb =
      llvm::any_of(T.Cycle.Hops,
                   [&](IncludeId Hop) { return G.Includes[Hop].isImport(); })
          ? "import"
          : "include";
  std::string Message =
      T.Cycle.Hops.size() == 1
          ? C.name(G.Includes[T.Cycle.Hops[0]].From) + " " + Verb + "s itself" +
                (T.FileCount > 1 ? ", in cycles among " + Size : "")
          : Verb + " cycle among " + Size + ": " +
                describeCycle(C, T.Cycle.Hops);
  Diagnostic &D = C.report(T.Cycle, Message);
  D.Mild = T.Purpose.What != Idiom::Kind::None;
  if (D.Mild)
    noteIdiom(C, T, D);
  if (!D.Mild || C.IsGraded)
    noteCuts(C, T, D);
  D.Mild |= llvm::all_of(T.Includes, [&](IncludeId Id) {
    return isMeantToFail(*C.Around, G.Includes[Id].From, C.Root);
  });
  D.Hops = T.Includes;
  D.Keys.clear();
  llvm::DenseSet<std::pair<FileId, FileId>> Keyed;
  for (IncludeId Id : T.Includes)
    if (const Include &I = G.Includes[Id]; Keyed.insert({I.From, I.To}).second)
      D.Keys.push_back(G.keyOf(I));
}

} // namespace

void checkIncludeCycle(PassContext &C) {
  Digraph Storage;
  Tangles Found = findTangles(
      C.Graph, C.unmutedFiles(Storage),
      [&](const Include &I) {
        bool Touched = sortedContains(C.Touched, C.Graph.idOf(I));
        bool New = C.IsKnown && !C.IsKnown(C.Id, C.Graph.keyOf(I));
        return 4U * Touched + 2U * New + C.Graph.Files[I.Site].Selected;
      },
      C.Around->OutlineOf);
  C.Undecided = Found.Undecided;
  for (const Tangle &T : Found.All)
    reportTangle(C, T);
}

} // namespace inclint
