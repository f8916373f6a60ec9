#include "Driver/Operands.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Driver/Driver.h"
#include "Explore/Named.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal) {
  if (Given.empty() || llvm::is_contained(Known, Given))
    return Given.empty() ? Known[0] : Given;
  std::string Hint = didYouMean(Given, Known);
  Terminal.error(
      "unknown " + What + " " + quote(Given) +
      (Hint.empty() ? "; the choices are " + llvm::join(Known, ", ") : Hint));
  return "";
}

bool wantsJSON(const Options &Opts, Console &Terminal) {
  return chooseFrom({"text", "json"}, Opts.Format, "format", Terminal) ==
         "json";
}

size_t rowsToShow(const Options &Opts, size_t Default) {
  size_t Rows = Opts.Top ? *Opts.Top : Default;
  return Rows ? Rows : SIZE_MAX;
}

NameMatch lookUp(const ProjectVersion &State, const View &In, StringRef Name) {
  return resolveName(In, State.members(), Name,
                     realPath(Name, State.Where.Directory));
}

bool requireOneMeaning(Invocation &Work, const View &In, StringRef Name,
                       const NameMatch &Found) {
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
