// The source files of one version of a project, and the graph of them.

#ifndef INCLINT_FRONTEND_SOURCES_H
#define INCLINT_FRONTEND_SOURCES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScanSet.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/FileSystem.h"

namespace inclint {

class TreeResolver;

/// The graph points into this.
class Sources {
public:
  Sources(const DiscoveredFiles &Walk, const Config &Settings)
      : Walk(Walk), Settings(Settings) {}

  const DiscoveredFiles &Walk;
  const Config &Settings;
  ScanSet Scans;
  IncludeGraph Graph;
  /// What tree mode inferred of the search path.
  std::shared_ptr<TreeResolver> Resolver;

  /// A file of the graph. The walk may not have come to it.
  struct Member {
    DirEntry *Entry;
    Standing Stands;
    bool Selected;
    /// Its scan has a character set, a doubt, a failure or an interface. Few
    /// do, and looking at every scan is slow.
    bool IsUnusual = false;
  };
  /// By FileId.
  std::vector<Member> Members;

  /// NoFile if \p Entry is not in the graph.
  FileId idOf(const DirEntry &Entry) const { return Ids[Entry].Id; }

  /// How the project regards \p Entry, in the graph or not.
  Member regard(DirEntry &Entry) const;

  /// Gives a file a place in the graph, without includes, if it has none.
  FileId add(DirEntry &Entry) { return add(regard(Entry)); }
  FileId add(const Member &New);

  /// Copies what was read of the file \p Id to the graph, less its includes.
  void describe(FileId Id);

  /// The file \p Id is not the project's after all.
  void disown(FileId Id, Origin WrittenBy);

  /// Narrows each File::Untaken from what its scan has to what no unit took,
  /// and fills in their ends. Call it once, when the rest is resolved.
  void linkUntaken();

  /// The scan of \p Id if it IsUnusual, else null.
  const ScannedFile *unusualScan(FileId Id) const {
    return Members[Id].IsUnusual ? Scans.find(*Members[Id].Entry) : nullptr;
  }

  /// Reports the files that are selected or reached, and could not be read
  /// whole.
  void reportFailures(Problems &Errors) const;

private:
  struct Place {
    FileId Id = NoFile;
  };
  EntryTable<Place> Ids;
};

/// Before sources are read: has \p Loader use the configuration's character
/// set, and \p Disk forget those of the version that it was copied from.
void beginDecoding(const Config &Settings, ScanLoader &Loader, FileSystem &Disk,
                   Problems &Errors);

/// Afterwards: tells \p Disk how each was decoded, and warns of the selected
/// files whose text is in doubt.
void endDecoding(const Sources &All, FileSystem &Disk, Problems &Errors);

/// Tree mode: adds the discovered sources that are not in the graph yet, \p
/// Named, and all that they include.
/// If \p Settled is given, which has the same walk, its search path is taken as
/// it stands, and only files with new scans are resolved.
void addTree(Sources &All, ScanLoader &Loader, ArrayRef<DirEntry *> Named,
             const PreprocessorFlags &Flags, const Sources *Settled = nullptr);

/// Once all includes are resolved: sets apart the directories and the headers
/// that are copies of other people's libraries.
void markBundled(Sources &All, const FileSystem &Disk);

/// Once all sources are in \p G, and before any map is: makes each import of a
/// named module an edge to the file that provides it.
void linkModules(IncludeGraph &G);

} // namespace inclint

#endif // INCLINT_FRONTEND_SOURCES_H
