// A project that stays in memory, and follows the editor and the disk.

#ifndef INCLINT_SERVER_RESIDENTPROJECT_H
#define INCLINT_SERVER_RESIDENTPROJECT_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Lint/Lint.h"
#include "Lint/LintOptions.h"
#include "Lint/Policy.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"

namespace inclint {

/// Tells when the disk is no longer as a version saw it. Not every client
/// watches files, and none watches all that matter.
class DiskWatch {
public:
  DiskWatch() = default;
  /// \p Others are more files that \p State rests on, whether they exist or
  /// not.
  DiskWatch(const ProjectVersion &State, ArrayRef<std::string> Others);

  /// \p State is that version, or one that edits have made of it.
  bool hasChanged(const ProjectVersion &State) const;

private:
  /// The directories, and the files that are not in the graph.
  std::vector<std::pair<std::string, FileStamp>> Seen;
};

class ResidentProject {
public:
  ResidentProject(const ProjectOptions &Opts, const LintOptions &Linting,
                  ProjectPaths Where)
      : Opts(Opts), Linting(Linting), Where(std::move(Where)) {}

  /// Brings the project in line with \p Disk, and lints it for the files \p
  /// Open. Does nothing if nothing has changed.
  void update(const FileSystem &Disk, ArrayRef<std::string> Open);

  /// Has the next update look at all files again.
  void distrustDisk() { IsStale = true; }
  /// Does so if the disk has changed, and returns whether it has.
  bool checkDisk();
  /// Has the next update replace a version that is provisional, and returns
  /// whether there is one.
  bool settle();
  /// A small project is made anew, and checks the disk, at every edit.
  bool isSmall() const;

  /// What removing the include \p Id would save the build.
  ReadVolume costOf(IncludeId Id);

  /// Marks \p Paths in the graph of \p Version.
  static llvm::BitVector filesAt(const ProjectVersion &Version,
                                 ArrayRef<std::string> Paths);

  const ProjectOptions &Opts;
  const LintOptions &Linting;
  ProjectPaths Where;

  // Set by the first update.
  std::unique_ptr<ProjectVersion> State;
  std::optional<Policy> Rules;
  Diagnostics Found;
  /// What kept the configuration, the baseline or a source from being read.
  Problems LoadProblems;

private:
  void reload(const FileSystem &Disk);
  void applyEdits(const FileSystem &Disk, const llvm::StringSet<> &Changed);

  DiskWatch Watch;
  bool IsStale = true, MustSettle = false;
  /// The stamps that the open files had in State.
  llvm::StringMap<FileStamp> Buffers;
  /// The part of LoadProblems that is about the configuration and the baseline.
  Problems OfSettings;
  /// Worked out on demand, and kept while the edges stay the same.
  std::optional<llvm::DenseMap<IncludeId, ReadVolume>> Costs;
};

} // namespace inclint

#endif // INCLINT_SERVER_RESIDENTPROJECT_H
