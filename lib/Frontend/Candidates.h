// Finds the directories from which an include would find a file.

#ifndef INCLINT_FRONTEND_CANDIDATES_H
#define INCLINT_FRONTEND_CANDIDATES_H

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

/// A file that an include would find if Root were on the search path.
struct Candidate {
  DirEntry *Root, *File;
};

class CandidateFinder {
public:
  explicit CandidateFinder(const DiscoveredFiles &Walk);

  /// The candidates for \p Spelling, ordered by the paths of their roots.
  void find(StringRef Spelling, bool AnyCase,
            SmallVectorImpl<Candidate> &Result) const;

  /// Whether the project has a directory called \p Name, in any letter case.
  bool hasDirectory(StringRef Name) const {
    return DirectoryNames.contains(foldedHash(Name));
  }

  /// The directories that hold a link to \p File.
  ArrayRef<DirEntry *> linksTo(const DirEntry *File) const;

private:
  bool mayBeRoot(const DirEntry *Directory) const;

  const DiscoveredFiles &Walk;
  /// Of Walk.Entries.
  PathIndex Index;
  llvm::DenseSet<uint32_t> DirectoryNames;
  llvm::DenseSet<const DirEntry *> Ancestors;
  llvm::DenseMap<const DirEntry *, SmallVector<DirEntry *, 1>> Links;
  /// Links to directories, by the hash of their names.
  llvm::DenseMap<uint32_t, SmallVector<DirEntry *, 1>> DirectoryLinks;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_CANDIDATES_H
