// Which directories are on the search path, going by what the includes show.

#ifndef INCLINT_FRONTEND_ROOTEVIDENCE_H
#define INCLINT_FRONTEND_ROOTEVIDENCE_H

#include "Basic/LLVM.h"
#include "Frontend/Candidates.h"
#include "Frontend/FileTree.h"

namespace inclint {

/// An include that only one root can satisfy is a vote for that root, cast from
/// the includer's directory.
class RootEvidence {
public:
  /// One thread's votes.
  class Ballots {
  public:
    void add(DirEntry *Voter, const Candidate &For);

  private:
    friend RootEvidence;
    llvm::DenseMap<std::pair<DirEntry *, DirEntry *>, uint32_t> ByVoterAndRoot;
    /// For each directory, the votes whose spelling names it last.
    llvm::DenseMap<DirEntry *, uint32_t> Spelled;
    /// For each root, the file that all its votes are for; null if there are
    /// several.
    llvm::DenseMap<DirEntry *, DirEntry *> OnlyFile;
  };

  /// One thread's earlier answers, by directory and set of roots.
  using Memo =
      llvm::DenseMap<std::pair<const DirEntry *, uint64_t>, DirEntry *>;

  explicit RootEvidence(const DiscoveredFiles &Walk)
      : Walk(Walk), Tallies(Walk.Directories.size()) {}

  void count(const Ballots &Cast);

  /// Whether any include is a vote for \p Root.
  bool isEstablished(const DirEntry *Root) const { return Votes.count(Root); }

  /// Whether a file other than \p C's own has brought its root a vote.
  bool isEstablishedWithout(const Candidate &C) const {
    return isEstablished(C.Root) && OnlyFile.lookup(C.Root) != C.File;
  }

  /// Whether \p Directory lies within the part of the tree that votes for \p
  /// Root.
  bool isAmongVoters(const DirEntry *Directory, DirEntry *Root) const;

  /// Whether includes nearly always name \p Directory, as with `linux/`, so
  /// that the rare one that seems to start in it, like `<zlib.h>`, means
  /// another file.
  bool isNamespace(const DirEntry *Directory) const;

  /// The root among \p Candidates that the neighbours of \p Directory clearly
  /// favour, or null. \p Identity is the same for the same set of roots.
  DirEntry *favourite(const DirEntry *Directory, ArrayRef<Candidate> Candidates,
                      uint64_t Identity, Memo &Answers) const;

private:
  /// The votes cast at or beneath one directory.
  struct Tally {
    llvm::SmallDenseMap<DirEntry *, uint32_t, 4> ByRoot;
    uint64_t Total = 0;
  };

  const DiscoveredFiles &Walk;
  std::vector<Tally> Tallies;
  llvm::DenseMap<const DirEntry *, uint32_t> Votes, Spelled;
  llvm::DenseMap<DirEntry *, DirEntry *> OnlyFile;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_ROOTEVIDENCE_H
