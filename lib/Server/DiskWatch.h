#ifndef INCLINT_SERVER_DISKWATCH_H
#define INCLINT_SERVER_DISKWATCH_H

#include "Basic/LLVM.h"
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

} // namespace inclint

#endif // INCLINT_SERVER_DISKWATCH_H
