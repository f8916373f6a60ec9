// Tree mode's header search: beside the includer, along the given search path,
// and then under inferred roots.

#ifndef INCLINT_FRONTEND_TREERESOLVER_H
#define INCLINT_FRONTEND_TREERESOLVER_H

#include "Basic/LLVM.h"
#include "Frontend/Candidates.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/RootEvidence.h"
#include "Frontend/ScanSet.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/Parallel.h"
#include <atomic>

namespace inclint {

class TreeResolver {
public:
  TreeResolver(const DiscoveredFiles &Walk,
               ArrayRef<PreprocessorFlags::Directory> Given)
      : Search(Walk.Tree, Given), Walk(Walk), Names(Walk), Evidence(Walk) {}

  const HeaderSearch Search;
  /// Those of the version in hand.
  const ScanSet *Scans = nullptr;

  /// The candidates for one spelling.
  struct Options {
    ArrayRef<Candidate> All;
    /// The same for the same roots.
    uint64_t Identity = 0;
    bool IsStandard = false;
    /// All the candidates are one file.
    bool IsUnique = false;
    /// A template such as `config.h.in` shows that the build makes another.
    bool IsGenerated = false;
  };

  /// The file that an include finds, or what is left to choose from.
  struct Outcome {
    DirEntry *File = nullptr;
    const Options *Pending = nullptr;
  };

  /// The first step: finds what needs no inference, and otherwise casts a vote
  /// if \p MayVote. Sets how \p I was found.
  Outcome lookUp(DirEntry &Includer, Include &I, bool MayVote, unsigned Worker);

  /// Counts the votes. Call it once, between the steps.
  void closeVoting();

  /// The second step, for an include that is pending. Sets how \p I was found,
  /// or why not.
  DirEntry *infer(DirEntry &Includer, Include &I, const Options &Pending,
                  unsigned Worker);

private:
  struct WorkerState {
    Arena Memory;
    llvm::DenseMap<StringRef, const Options *> BySpelling[2];
    RootEvidence::Ballots Ballots;
    /// The votes of bare angled names, which count unless they are namesakes.
    std::vector<std::pair<DirEntry *, Candidate>> BareVotes;
    RootEvidence::Memo Answers;
  };

  /// A file, or else whether several would do.
  struct Choice {
    DirEntry *File = nullptr;
    IncludeDoubt Doubt = {};
    bool IsAmbiguous = false;
  };

  DirEntry *search(DirEntry &Includer, Include &I, StringRef Name,
                   FileTree::Match How);
  const Options &optionsFor(StringRef Name, bool AnyCase, WorkerState &State);
  Choice choose(DirEntry &Includer, const Include &I, const Options &Given,
                bool NeedsRoot, WorkerState &State);
  Choice weigh(DirEntry &Includer, const Include &I,
               const Candidate &Only) const;
  void noteSpelling(const DirEntry &File, StringRef Name);
  DirEntry *findUnwalked(DirEntry &Includer, StringRef Name);

  const DiscoveredFiles &Walk;

  CandidateFinder Names;
  RootEvidence Evidence;
  /// The files that some include spells with their directory.
  EntryTable<std::atomic<bool>> Qualified;
  PerWorker<WorkerState> States;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_TREERESOLVER_H
