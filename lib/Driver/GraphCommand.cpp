// `inclint graph`: what the named paths reach.

#include "Basic/Text.h"
#include "Driver/Commands.h"
#include "Report/GraphJSON.h"

namespace inclint {

int runGraph(Workspace &Work) {
  if (!Work.Opts.Format.empty() && Work.Opts.Format != "json") {
    Work.Terminal.error("unknown graph format " + quote(Work.Opts.Format));
    return Failed;
  }
  Snapshot *State = Work.open(Work.Opts.Arguments);
  if (!State)
    return Failed;
  const IncludeGraph &G = State->graph();
  std::vector<FileId> Roots;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (G.Files[F].Selected)
      Roots.push_back(F);
  printGraphJSON(G, State->files().reachableFrom(Roots), State->places(),
                 Work.Terminal.out());
  return Clean;
}

} // namespace inclint
