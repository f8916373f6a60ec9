#include "Driver/Operands.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Explore/Named.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

Named lookUp(const ProjectVersion &State, const View &In, StringRef Name) {
  return resolveName(In, State.Settings, State.members(), Name,
                     realPath(Name, State.Where.Directory));
}

bool requireOneMeaning(Invocation &Work, const View &In, StringRef Name,
                       const Named &Found) {
  constexpr size_t MostShown = 20;
  size_t Count = Found.Meanings.size();
  if (Count == 0) {
    std::vector<StringRef> Known;
    for (FileId F = 0; F < In.G.Files.size(); ++F)
      if (In.holds(F))
        Known.push_back(baseName(In.G.Files[F].Path));
    Work.Terminal.error(
        "no file, directory or component in the graph is called " +
        quote(Name) + didYouMean(baseName(Name), Known));
  } else if (Count > 1) {
    Work.Terminal.error(quote(Name) +
                        " is ambiguous; it could be any of these " +
                        Twine(Count) + ":");
    Work.Terminal.flush();
    for (StringRef Path :
         ArrayRef<std::string>(Found.Meanings).take_front(MostShown))
      Work.Terminal.say("  " + quote(shortPath(Path, Work.Where.Directory)));
    if (Count > MostShown)
      Work.Terminal.say("  and " + std::to_string(Count - MostShown) + " more");
  }
  return Count == 1;
}

} // namespace inclint
