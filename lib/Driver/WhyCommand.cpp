// `inclint why`: how one file, directory or component reaches another.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Explore/Chains.h"
#include "Explore/Named.h"
#include "Project/ProjectPaths.h"
#include "Report/Formats.h"
#include "System/FileSystem.h"

namespace inclint {

/// The paths to build the graph from: those after FROM and TO, or else the
/// project that FROM lies in, or else that of the current directory.
static std::vector<std::string> pathsToRead(const Options &Opts) {
  ArrayRef<std::string> Given = Opts.Arguments;
  if (Given.size() > 2)
    return Given.drop_front(2).vec();
  Problems NotAPath;
  // With --staged any name would pass for a path.
  Options OnDisk = Opts;
  OnDisk.Staged = false;
  ProjectPaths Around = findProject(OnDisk, Given[0], NotAPath);
  if (!NotAPath.empty())
    return {};
  if (Opts.isCompiled() &&
      (kindOfFile(Given[0]) == FileKind::Source || Opts.CompilerFlags))
    return {Given[0]};
  // Naming FROM as well has it read even if it is ignored or third-party.
  std::vector<std::string> Paths{Around.Root, Given[0]};
  if (!Around.IsMarked &&
      findProject(OnDisk, Given[1], NotAPath).Root != Around.Root &&
      NotAPath.empty())
    Paths.push_back(Given[1]);
  return Paths;
}

/// What \p Name means outside the graph: a file that was not read, or one that
/// none of the compiled units reaches. Nothing leads there, and that is an
/// answer.
static std::vector<std::string> meaningsOutsideGraph(Invocation &Work,
                                                     StringRef Name) {
  std::string Path = realPath(Name, Work.Where.Directory);
  if (!Name.empty() && FileSystem().kindOf(Path) != EntryKind::Missing)
    return {Path};
  if (!Work.Opts.isCompiled())
    return {};
  Options AsTree = Work.Opts;
  AsTree.Database.clear();
  AsTree.CompilerFlags.reset();
  Invocation Whole(AsTree, Work.Terminal);
  const ProjectVersion *State = Whole.open(Work.Where.Root);
  return State ? lookUp(*State, View(State->graph()), Name).Meanings
               : std::vector<std::string>();
}

int runWhy(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  bool AsJSON = wantsJSON(Opts, Terminal);
  if (Opts.Arguments.size() < 2)
    Terminal.error("expected two names, as in 'inclint why FROM TO'");
  if (Opts.Chains == 0U)
    Terminal.error("expected at least 1 after --chains");
  const ProjectVersion *State =
      Terminal.flush() ? Work.open(pathsToRead(Opts)) : nullptr;
  if (!State)
    return Failed;

  StringRef FromName = Opts.Arguments[0], ToName = Opts.Arguments[1];
  std::optional<View> In(State->graph());
  NameMatch From = lookUp(*State, *In, FromName);
  // Maps may tell of files whose sources are not here.
  if (From.Files.none() && !In->ofMaps() && !State->graph().Maps.empty())
    From = lookUp(*State, In.emplace(State->graph(), File::Role::MapNode),
                  FromName);
  NameMatch To = lookUp(*State, *In, ToName);
  if (To.Meanings.empty())
    To.Meanings = meaningsOutsideGraph(Work, ToName);
  bool FromIsKnown = requireOneMeaning(Work, *In, FromName, From);
  if (!requireOneMeaning(Work, *In, ToName, To) || !FromIsKnown)
    return Failed;
  if (From.Files.none()) {
    Terminal.error(quote(FromName) +
                   " was not read, so what it includes is not known");
    return Failed;
  }

  size_t Wanted = Opts.Chains.value_or(1);
  Chains Found = findChains(*In, From, To, Wanted);
  Places Paths = State->places();
  ChainAnswer Answer{Paths.display(From.Meanings[0]),
                     Paths.display(To.Meanings[0]), Found, State->graph(),
                     Paths};
  Work.emit([&](raw_ostream &Out) {
    (AsJSON ? printChainsJSON : printChains)(Answer, Out);
  });
  if (!Found.All.empty() && Found.All.size() < Wanted)
    Terminal.say(Found.CutOff ? "A bounded search found no other chain."
                              : "There is no other chain.");
  return Found.All.empty() ? FoundErrors : Clean;
}

} // namespace inclint
