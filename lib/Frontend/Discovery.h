// Finds the project's files, and how it regards each.

#ifndef INCLINT_FRONTEND_DISCOVERY_H
#define INCLINT_FRONTEND_DISCOVERY_H

#include "Config/Config.h"
#include "Frontend/FileTree.h"

namespace inclint {

struct DiscoveryOptions {
  /// The directories that the graph covers.
  std::vector<Node *> Covered;
  /// The files and directories on the command line.
  std::vector<Node *> Named;
  /// Whether Covered is a whole project, so that what lies outside is not its
  /// own.
  bool IsProject = false;
  bool UseGitignore = true;
  /// Hide the files that git neither tracks nor ignores.
  bool TrackedOnly = false;
  /// Whether naming a translation unit also selects the files that it reaches.
  bool UnitsSelect = true;
};

struct Discovered {
  /// Every file and link that is Own or Foreign, in the order of a sorted walk.
  std::vector<Node *> Entries;
  /// The directories walked, parents first. Node::Index is a place in this.
  std::vector<Node *> Directories;
};

/// Walks the covered directories in parallel, setting the standing of each
/// entry. Links to directories are not followed.
Discovered discover(FileTree &Tree, const Config &Settings,
                    const DiscoveryOptions &Options, Problems &Errors);

/// The standing of \p File, which the walk may not have come to.
Standing standingOf(const Node &File, const Config &Settings,
                    const DiscoveryOptions &Options);

} // namespace inclint

#endif // INCLINT_FRONTEND_DISCOVERY_H
