#ifndef INCLINT_MAPS_SOURCEINDEX_H
#define INCLINT_MAPS_SOURCEINDEX_H

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Graph/IncludeGraph.h"

namespace inclint::maps {

/// Finds the sources that a map's paths and names may stand for.
class SourceIndex {
public:
  SourceIndex(const IncludeGraph &G, StringRef ProjectRoot);

  using Matches = PathIndex::Matches;

  /// The sources whose paths end in \p Name.
  Matches named(StringRef Name) const {
    return Index.endingIn(Name, /*AnyCase=*/false);
  }

  /// The sources that fit \p Path best, which Doxygen may have written on
  /// another machine or from another directory.
  Matches atPath(StringRef Path) const;

  /// The one of \p Candidates that shares most of its path with \p Directory;
  /// NoFile if there is no single one.
  FileId nearest(ArrayRef<FileId> Candidates, StringRef Directory) const;

private:
  const IncludeGraph &G;
  StringRef ProjectRoot;
  PathIndex Index;
};

/// The whole components that both paths end in.
StringRef commonTail(StringRef A, StringRef B);

} // namespace inclint::maps

#endif // INCLINT_MAPS_SOURCEINDEX_H
