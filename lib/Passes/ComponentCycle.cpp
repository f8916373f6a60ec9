// One finding for each group of components that depend on each other, at the
// link with the fewest includes behind it.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/StrongComponents.h"
#include "Passes/Passes.h"
#include "Structure/GroupGraph.h"

namespace inclint {
namespace {

using Edge = Digraph::Edge;

void reportTangle(PassContext &C, const GroupGraph &Groups,
                  ArrayRef<uint32_t> Links) {
  constexpr size_t MostNotes = 10;
  auto Rank = [&](uint32_t Link) {
    return std::pair(!C.judges(C.Graph.Includes[Groups.Includes[Link][0]]),
                     Groups.Includes[Link].size());
  };
  const Edge &Weakest = Groups.Graph.edges()[*std::min_element(
      Links.begin(), Links.end(),
      [&](uint32_t A, uint32_t B) { return Rank(A) < Rank(B); })];
  ArrayRef<IncludeId> Behind = Groups.Includes[Weakest.Label];
  const Include &First = C.Graph.Includes[Behind[0]];
  if (!C.judges(First))
    return;

  auto Name = [&](uint32_t Node) {
    return quote(shortPath(Groups.Names[Node], C.Directory));
  };
  std::string Ring = Name(Weakest.From) + " -> " + Name(Weakest.To);
  std::vector<uint32_t> Back =
      Groups.Graph.shortestPath(Weakest.To, Weakest.From);
  for (uint32_t Link : ArrayRef<uint32_t>(Back).take_front(MostNotes))
    Ring += " -> " + Name(Groups.Graph.edges()[Link].To);
  bool ByDirectory = C.Settings.Components.empty();
  Diagnostic &D =
      C.report(First, Twine(ByDirectory ? "directories" : "components") +
                          " depend on each other: " + Ring +
                          (Back.size() > MostNotes ? " -> ..." : "") +
                          "; the weakest link is the first, with " +
                          countOf(Behind.size(), "include"));
  for (IncludeId Id : Behind.drop_front().take_front(MostNotes))
    D.note(C.Graph.locationOf(Id),
           Name(Weakest.From) + " also uses " + Name(Weakest.To) + " here");
  for (uint32_t Link : ArrayRef<uint32_t>(Back).take_front(MostNotes)) {
    const Edge &E = Groups.Graph.edges()[Link];
    D.note(C.Graph.locationOf(Groups.Includes[Link][0]),
           Name(E.From) + " uses " + Name(E.To) + " through " +
               countOf(Groups.Includes[Link].size(), "include") +
               ", first here");
  }

  D.Keys.clear();
  for (uint32_t Link : Links) {
    const Edge &E = Groups.Graph.edges()[Link];
    StringRef From = Groups.Names[E.From], To = Groups.Names[E.To];
    D.Keys.push_back(ByDirectory
                         ? Key{From, To.str()}
                         : Key{C.Settings.Path, (From + "->" + To).str()});
    llvm::append_range(D.Hops, Groups.Includes[Link]);
  }
}

} // namespace

void checkComponentCycle(PassContext &C) {
  Digraph Storage;
  GroupGraph Groups(C.unmutedFiles(Storage), [&](FileId F) -> StringRef {
    if (!C.Graph.isSource(F))
      return "";
    // With no components configured, the project's directories stand in.
    if (C.Settings.Components.empty() && C.Graph.Files[F].Own)
      return parentPath(C.Graph.Files[F].Path);
    return C.Members.componentName(F);
  });
  for (const std::vector<uint32_t> &Links :
       StrongComponents(Groups.Graph).tangles(Groups.Graph))
    reportTangle(C, Groups, Links);
}

} // namespace inclint
