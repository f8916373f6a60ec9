#include "Project/Init.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Explore/Proposal.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/ToolFiles.h"
#include "Spelling/Conventions.h"
#include "System/FileSystem.h"

namespace inclint {

std::vector<std::string> pathsToAdopt(const ProjectOptions &Opts,
                                      ArrayRef<std::string> Given,
                                      ArrayRef<StringRef> NewFiles,
                                      Problems &Errors) {
  FileSystem Disk;
  ProjectPaths Where = findProject(Opts, Given, Errors);
  if (!Where.IsMarked && Where.Named.size() == 1 &&
      Disk.kindOf(Where.Named[0]) == EntryKind::Directory)
    Where.Root = Where.Named[0];
  for (StringRef Name : NewFiles)
    if (std::string Path = joinPath(Where.Root, Name);
        Disk.kindOf(Path) != EntryKind::Missing)
      addError(
          Errors, Path,
          "already exists, and 'inclint init' never overwrites a file; move "
          "it away to start afresh");
  std::vector<std::string> Paths{Where.Root};
  llvm::copy_if(Given, std::back_inserter(Paths), [&](StringRef Path) {
    return Disk.kindOf(realPath(Path, Where.Directory)) == EntryKind::File;
  });
  return Paths;
}

/// Carries over the options that shaped the graph, so that a plain run sees the
/// same one.
static void addGivenOptions(const ProjectOptions &Opts,
                            const ProjectPaths &Where, Config &Settings) {
  for (StringRef Flag : Opts.Flags) {
    StringRef Value = Flag;
    bool IsPath = Value.consume_front("-I") || Value.consume_front("-iquote") ||
                  Value.consume_front("-isystem");
    std::string Path = IsPath ? realPath(Value, Where.Directory) : "";
    Settings.Flags.push_back(
        IsPath ? Flag.drop_back(Value.size()).str() +
                     (isAbsolute(Value) ? shortPath(Path, Where.Root).str()
                                        : relativePath(Path, Where.Root))
               : Flag.str());
  }
  for (const std::string &Pattern : Opts.Exclude) {
    Selector &S = Settings.Exclude.emplace_back(
        Selector::forPath(Pattern, Where.Directory));
    if (std::string Path = absolutePath(Pattern, Where.Directory);
        !S.Pattern.isBare() && Where.Directory != Where.Root &&
        isUnder(Path, Where.Root))
      S.Text = "/" + shortPath(Path, Where.Root).str();
  }
}

Config firstConfig(const ProjectVersion &State, StringRef Root,
                   std::optional<unsigned> Depth) {
  Config Proposed =
      proposeConfig(View(State.graph()), Root, Depth, State.owners());
  Proposed.Path = joinPath(Root, ConfigName);
  Proposed.Style = proposeStyle(State.graph(), Root);
  Proposed.DepsFiles = hasDepsFiles(State.surroundings());
  Proposed.MappingFiles = findMappings(State.discovered(), State.Disk, Root);
  Selectors Preludes;
  for (FileId F : findPreludes(State.graph(), Proposed))
    Preludes.push_back(Selector::forPath(
        patternFor(shortPath(State.graph().Files[F].Path, Root)), Root));
  if (!Preludes.empty())
    Proposed.Preludes = std::move(Preludes);
  addGivenOptions(State.Opts, State.Where, Proposed);
  return Proposed;
}

} // namespace inclint
