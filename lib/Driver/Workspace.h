// The start that every command shares: from options to a graph.

#ifndef INCLINT_DRIVER_WORKSPACE_H
#define INCLINT_DRIVER_WORKSPACE_H

#include "Driver/Console.h"
#include "Driver/Revisions.h"
#include "Driver/Snapshot.h"
#include <deque>

namespace inclint {

class Workspace {
public:
  Workspace(const Options &Opts, Console &Terminal)
      : Opts(Opts), Terminal(Terminal) {}

  /// Finds the project of \p Paths and builds its graph, from the git index or
  /// an editor's buffer if the options say so. Returns null after reporting why
  /// not. Errors that leave a graph stay in the console, for its next flush.
  Snapshot *open(ArrayRef<std::string> Paths);

  /// Builds the graph again as \p Disk shows it, reading only the files that it
  /// replaces. Earlier snapshots stay valid.
  Snapshot &reopen(FileSystem Disk);

  /// Whether `--staged` or `--since` gives an earlier state to compare with.
  bool hasBase() const { return Opts.Staged || !Opts.Since.empty(); }

  const Options &Opts;
  Console &Terminal;
  Project Where;
  Revisions Versions;

private:
  bool readBuffer();

  std::deque<FileSystem> Disks;
  std::deque<Snapshot> Snapshots;
};

} // namespace inclint

#endif // INCLINT_DRIVER_WORKSPACE_H
