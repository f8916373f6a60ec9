// The configuration and the graph of a project, as one state of its files gives
// them.

#ifndef INCLINT_DRIVER_SNAPSHOT_H
#define INCLINT_DRIVER_SNAPSHOT_H

#include "Analysis/Membership.h"
#include "Driver/Project.h"
#include "Frontend/Sources.h"
#include "Graph/Digraph.h"
#include "Maps/Maps.h"
#include "Report/Findings.h"

namespace inclint {

class Snapshot {
public:
  Snapshot(const Options &Opts, const Project &Where, const FileSystem &Disk)
      : Opts(Opts), Where(Where), Disk(Disk), Input(Disk, Settings) {}

  /// Reads the configuration. Returns false if it has mistakes.
  bool configure(Problems &Errors);

  struct BuildOptions {
    /// Hide the files that git neither tracks nor ignores.
    bool TrackedOnly = false;
    /// A snapshot from which to take each file for which IsUnchanged holds.
    Snapshot *Earlier = nullptr;
    function_ref<bool(StringRef Path)> IsUnchanged;
  };

  /// Discovers, reads and resolves. Returns false if compiled mode has no unit
  /// to run, which leaves a graph without sources.
  bool build(const BuildOptions &How, Problems &Errors);

  const IncludeGraph &graph() const { return Input.Graph; }
  const Digraph &files() const { return Files; }
  const Membership &members() const { return *Members; }
  Places places() const { return {Where.Root, Where.Directory}; }

  /// Whether the graph has all of the project's sources.
  bool isWholeProject() const { return IsWhole; }
  /// Whether \p Path is the project's own and lies under a named path. A path
  /// that does not exist is taken to be the project's.
  bool isSelected(StringRef Path);
  /// Returns false, with an error, if writing to \p Path would destroy an
  /// input.
  bool checkOutput(StringRef Path, Problems &Errors) const;
  /// The file at \p Path, or NoFile.
  FileId find(StringRef Path);

  const Options &Opts;
  const Project &Where;
  const FileSystem &Disk;
  Config Settings;

private:
  void findScope(std::vector<Node *> &NamedSources, std::vector<MapInput> &Maps,
                 Problems &Errors);
  void findMaps(std::vector<MapInput> &Maps);
  PreprocessorFlags flags() const;

  Sources Input;
  Digraph Files;
  std::optional<Membership> Members;
  bool IsWhole = false;
};

} // namespace inclint

#endif // INCLINT_DRIVER_SNAPSHOT_H
