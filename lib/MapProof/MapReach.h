#ifndef INCLINT_MAPPROOF_MAPREACH_H
#define INCLINT_MAPPROOF_MAPREACH_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// What the sources may reach as Doxygen sees them. It searches for headers and
/// decides conditions in its own way, so an include that found no file here, or
/// that is switched off, is taken to lead to every file of its name.
class MapReach {
public:
  explicit MapReach(const IncludeGraph &G);

  /// Finds all that \p Roots may reach, or if \p Reverse all that may reach
  /// them.
  void search(ArrayRef<FileId> Roots, bool Reverse);

  /// Whether the last search found \p Source.
  bool found(FileId Source) const { return Search.Found[Source]; }
  /// Whether it found a file or an include that may be called \p Name.
  bool foundName(StringRef Name) const;
  /// Whether it met an include of \p Name that leads out of the graph.
  bool leftGraphAt(StringRef Name) const;
  /// Whether it met a file whose includes are not all known.
  bool metUnknown() const { return found(Unknown); }

  /// The sources whose names end in the last component of \p Name.
  ArrayRef<FileId> namesakes(StringRef Name) const;

private:
  /// A name without directories is a node too, between the includes that did
  /// not resolve it and the files that have it.
  struct Name {
    uint32_t Node = 0;
    SmallVector<FileId, 1> Files;
  };
  const Name *find(StringRef Path) const;

  const IncludeGraph &G;
  llvm::StringMap<Name> Names;
  /// The node that a computed include or an unread file leads to.
  uint32_t Unknown;
  Digraph Forward, Backward;
  GraphSearch Search;
};

/// Where a map and the source of its root disagree.
struct Staleness {
  /// The nodes that the sources do not join to the root.
  std::vector<const MapNode *> Unreached;
  /// The root's includes that the map should show and does not.
  std::vector<const Include *> Lacking;
};

/// Compares \p Map, whose root is tied to a source, with the sources. Leaves
/// out whatever Doxygen may have seen differently or cut from the graph.
Staleness compareWithSources(const MapRecord &Map, const IncludeGraph &G,
                             MapReach &Reach);

} // namespace inclint

#endif // INCLINT_MAPPROOF_MAPREACH_H
