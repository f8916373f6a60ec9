#include "Project/Nested.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"

namespace inclint {

std::vector<std::vector<std::string>>
groupByProject(const ProjectOptions &Opts, ArrayRef<std::string> Paths) {
  if (Paths.size() < 2 || !Opts.ConfigFile.empty() ||
      !Opts.StdinFilename.empty())
    return {Paths.vec()};
  std::vector<std::vector<std::string>> Groups;
  llvm::StringMap<size_t> ByRoot;
  for (const std::string &Path : Paths) {
    Problems FoundAgainLater;
    ProjectPaths Where = findProject(Opts, Path, FoundAgainLater);
    size_t Group =
        Where.ConfigPath.empty() && !Groups.empty()
            ? 0
            : ByRoot.try_emplace(Where.Root, Groups.size()).first->second;
    (Group == Groups.size() ? Groups.emplace_back() : Groups[Group])
        .push_back(Path);
  }
  return Groups;
}

void addNestedProjects(const ProjectVersion &Outer, ArrayRef<Revision> Bases,
                       std::vector<std::vector<std::string>> &Groups,
                       Problems &Remarks) {
  if (!Outer.Opts.Nested && Bases.empty())
    return;
  const DiscoveredFiles &Walk = Outer.discovered();
  const Config &Settings = Outer.Settings;
  for (DirEntry *Directory : Walk.Directories) {
    const Mark &Is = Walk[*Directory];
    DirEntry *Config =
        Is.Selected && Is.Stands == Standing::Foreign &&
                Walk[*Directory->Parent].Stands == Standing::Own
            ? Walk.entryAt(Directory, ConfigName, FileTree::Match::Exact)
            : nullptr;
    auto IsNamed = [&](const std::vector<std::string> &Group) {
      return !Group.empty() &&
             isUnder(realPath(Group[0], Outer.Where.Directory),
                     Directory->Path);
    };
    if (!Config ||
        (Settings.ThirdParty &&
         Settings.selects(*Settings.ThirdParty, Directory->Path,
                          /*IsDirectory=*/true)) ||
        llvm::any_of(Groups, IsNamed))
      continue;
    if (Outer.Opts.Nested)
      Groups.push_back({Directory->Path.str()});
    else if (llvm::any_of(Bases[0].Changed.keys(), [&](StringRef Path) {
               return isUnder(Path, Directory->Path);
             }))
      addWarning(Remarks, Config->Path,
                 "the change touches this nested project, which is not "
                 "checked; add --nested");
  }
}

} // namespace inclint
