// A project's configuration and graph, as one state of its files gives them:
// the work tree, a revision, the result of some fixes, or an editor's buffers.

#ifndef INCLINT_PROJECT_PROJECTVERSION_H
#define INCLINT_PROJECT_PROJECTVERSION_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/Sources.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Project/Inventory.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/UnlintedFiles.h"
#include "Structure/Membership.h"
#include "System/FileSystem.h"

namespace inclint {

class Ownership;
struct Surroundings;
struct TargetGraph;
struct Toolchain;

/// Immutable. It shares what did not change with the version that it was made
/// from, and does not keep that one alive.
class ProjectVersion {
public:
  /// All that a version is made of.
  struct Input {
    ProjectOptions Opts;
    ProjectPaths Where;
    FileSystem Disk;
    Config Settings;
    /// As for patched().
    bool IsPatch = false;
    /// If null, those of the earlier version.
    std::shared_ptr<const TargetGraph> Targets;
  };

  /// Discovers, reads and resolves. It takes from \p Earlier, if given, the
  /// scan of each file whose contents are the same. \p Changed, if given, holds
  /// every path that may differ from \p Earlier.
  ProjectVersion(Input From, Problems &Errors,
                 const ProjectVersion *Earlier = nullptr,
                 const llvm::StringSet<> *Changed = nullptr);

  /// The version in which the files \p Changed are as \p NewDisk has them.
  std::unique_ptr<ProjectVersion> edited(FileSystem NewDisk,
                                         const llvm::StringSet<> &Changed,
                                         Problems &Errors) const;

  /// The same in a fraction of the time: only the includes of \p Changed are
  /// resolved anew.
  std::unique_ptr<ProjectVersion> patched(FileSystem NewDisk,
                                          const llvm::StringSet<> &Changed,
                                          Problems &Errors) const;

  /// Whether a patch has changed an include. That is evidence for the search
  /// path, and edited() might resolve other includes differently.
  bool isProvisional() const { return IsProvisional; }

  const IncludeGraph &graph() const { return All.Graph; }
  const Digraph &files() const { return Files; }
  const Membership &members() const { return *Members; }
  /// What the build's targets own; null if they were not read.
  const Ownership *owners() const { return Owners.get(); }
  const Surroundings &surroundings() const { return *Around; }
  const DiscoveredFiles &discovered() const { return All.Walk; }
  Places places() const { return {Where.Root, Where.Directory}; }

  /// False if compiled mode has no unit to run, which leaves a graph without
  /// sources.
  bool hasUnits() const { return HasUnits; }

  /// The command of each unit of the graph, less those that were run only for
  /// the modules that they build, which come last.
  ArrayRef<CompileCommand> commands() const { return Commands; }

  /// Whether the graph has all of the project's sources.
  bool isWholeProject() const { return IsWhole && Opts.Exclude.empty(); }

  /// Whether \p Path is the project's own and lies under a named path. A path
  /// that does not exist is taken to be the project's.
  bool isSelected(StringRef Path) const;

  /// The source at \p Path, or NoFile.
  FileId find(StringRef Path) const;

  /// Warns of each file whose names were asked for, and were too many to read.
  void reportUnreadNames(Problems &Errors) const;

  /// The files around the graph that may include those in it.
  const UnlintedFiles &unlinted() const { return Found->unlinted(Opts, Where); }
  /// Whether those have been read, and have changed on the disk since.
  bool hasStaleUnlinted() const { return Found->hasStaleUnlinted(); }

  const ProjectOptions Opts;
  const ProjectPaths Where;
  /// It decodes each source as this version scanned it.
  FileSystem Disk;
  const Config Settings;

private:
  std::shared_ptr<const Inventory>
  takeInventory(const ProjectVersion *Earlier,
                const llvm::StringSet<> *Changed) const;
  void readSources(const ProjectVersion *Earlier, bool IsPatch,
                   const llvm::StringSet<> *Changed, Problems &Errors);
  void readMaps(Problems &Errors);

  std::shared_ptr<const Inventory> Found;
  std::shared_ptr<Toolchain> Tools;
  std::vector<CompileCommand> Commands;
  Sources All;
  std::shared_ptr<Surroundings> Around;
  Digraph Files;
  std::optional<Membership> Members;
  std::shared_ptr<const TargetGraph> Targets;
  std::shared_ptr<const Ownership> Owners;
  bool IsWhole = false, IsProvisional = false, HasUnits = true;
};

} // namespace inclint

#endif // INCLINT_PROJECT_PROJECTVERSION_H
