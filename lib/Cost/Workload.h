#ifndef INCLINT_COST_WORKLOAD_H
#define INCLINT_COST_WORKLOAD_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// How much the compiler reads, summed over units. A file counts once in each.
struct ReadVolume {
  uint64_t Bytes = 0, Files = 0;
  uint32_t Units = 0;

  void operator+=(const ReadVolume &More) {
    Bytes += More.Bytes;
    Files += More.Files;
    Units += More.Units;
  }
};

/// What a build would read: the units that cost is summed over.
struct Workload {
  /// The units are the selected sources. With none, they are all the project's
  /// sources, and failing those, its selected headers. If \p WholeProject, the
  /// compiler's units all count, wherever their files are.
  Workload(const View &In, bool WholeProject);

  struct Root {
    FileId Main;
    /// Null outside compiled mode.
    const Unit *Compiled;

    bool runs(IncludeId I) const { return !Compiled || Compiled->holds(I); }
  };

  /// What a unit reads whose files are \p Files.
  ReadVolume volumeOf(ArrayRef<FileId> Files) const {
    ReadVolume All{0, Files.size(), 1};
    for (FileId F : Files)
      All.Bytes += Bytes[F];
    return All;
  }

  /// Whether the lines of \p F are the user's to cut.
  bool lists(FileId F) const {
    return OnlySelected ? In.G.Files[F].Selected : In.G.Files[F].Own;
  }

  const View &In;
  /// That of In, less imports, for which a unit reads no text.
  Digraph Graph;
  std::vector<Root> Units;
  /// The size of each file. A map's node has that of its source, if any.
  std::vector<uint64_t> Bytes;
  /// Bytes, here and in all that is measured of this, holds microseconds.
  bool InTime = false;
  bool HeadersAsUnits = false;

private:
  bool OnlySelected = false;
};

class ProjectVersion;

/// Gives each file of \p Build, in place of its bytes, the time that it takes
/// in an average unit that reads it. \p Given is a `.ninja_log`, or a directory
/// that holds the files of
/// `-ftime-trace` or such a log. Changes nothing after an error.
void weighByTime(Workload &Build, const ProjectVersion &State, StringRef Given,
                 Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_WORKLOAD_H
