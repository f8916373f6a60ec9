// What there is to read: the walk of the project, and what the named files are.

#ifndef INCLINT_PROJECT_INVENTORY_H
#define INCLINT_PROJECT_INVENTORY_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/GeneratedHeaders.h"
#include "Maps/Maps.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/UnlintedFiles.h"
#include "System/FileSystem.h"
#include <mutex>

namespace inclint {

struct Inventory {
  Inventory(const ProjectOptions &Opts, const ProjectPaths &Where,
            const Config &Settings, const FileSystem &Disk);

  DiscoveredFiles Walk;
  GeneratedHeaders Generated;
  std::vector<DirEntry *> NamedSources;
  /// The named files that are no sources, and then the project's files that may
  /// be maps.
  std::vector<MapInput> Maps;
  /// Whether the walk covers the whole project, whatever it excludes there.
  bool IsWhole = false;
  /// What could not be found or listed.
  Problems Errors;

  /// Read when they are first asked for. Any thread may ask.
  const UnlintedFiles &unlinted(const ProjectOptions &Opts,
                                const ProjectPaths &Where) const;
  bool hasStaleUnlinted() const { return Unlinted && Unlinted->areStale(); }

private:
  mutable std::optional<UnlintedFiles> Unlinted;
  mutable std::once_flag UnlintedRead;

  void findScope(const ProjectOptions &Opts, const ProjectPaths &Where);
  void findMaps();
};

} // namespace inclint

#endif // INCLINT_PROJECT_INVENTORY_H
