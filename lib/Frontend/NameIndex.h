// Finds the files whose paths end with what an include spells.

#ifndef INCLINT_FRONTEND_NAMEINDEX_H
#define INCLINT_FRONTEND_NAMEINDEX_H

#include "Basic/LLVM.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

/// A file that an include would find if Root were on the search path.
struct Candidate {
  DirEntry *Root, *File;
};

class NameIndex {
public:
  explicit NameIndex(const DiscoveredFiles &Walk);

  /// One thread's memory of names that very many files share.
  using Scratch = llvm::DenseMap<uint64_t, std::vector<DirEntry *>>;

  /// The candidates for \p Spelling, ordered by the paths of their roots.
  void find(StringRef Spelling, bool AnyCase, Scratch &Memory,
            SmallVectorImpl<Candidate> &Result) const;

  /// Whether the project has a directory called \p Name, in any letter case.
  bool hasDirectory(StringRef Name) const {
    return DirectoryNames.contains(foldedHash(Name));
  }

  /// The directories that hold a link to \p File.
  ArrayRef<DirEntry *> linksTo(const DirEntry *File) const;

private:
  ArrayRef<DirEntry *> narrow(ArrayRef<StringRef> Parts, Scratch &Memory) const;
  bool mayBeRoot(const DirEntry *Directory) const;

  const DiscoveredFiles &Walk;
  /// A hash table of entries by folded name: bucket B is Entries[Starts[B],
  /// Starts[B + 1]).
  std::vector<uint32_t> Starts;
  std::vector<DirEntry *> Entries;
  llvm::DenseSet<uint32_t> DirectoryNames;
  llvm::DenseSet<const DirEntry *> Ancestors;
  llvm::DenseMap<const DirEntry *, SmallVector<DirEntry *, 1>> Links;
  /// Links to directories, by the hash of their names.
  llvm::DenseMap<uint32_t, SmallVector<DirEntry *, 1>> DirectoryLinks;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_NAMEINDEX_H
