// Tree mode's header search: beside the includer, along the given search path,
// and then under inferred roots.

#ifndef INCLINT_FRONTEND_TREERESOLVER_H
#define INCLINT_FRONTEND_TREERESOLVER_H

#include "Basic/Parallel.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/RootEvidence.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

class TreeResolver {
public:
  TreeResolver(FileTree &Tree, const HeaderSearch &Search,
               const Discovered &Found, ArrayRef<Node *> Covered)
      : Tree(Tree), Search(Search), Names(Tree, Found, Covered),
        Evidence(Found.Directories) {}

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
    Node *File = nullptr;
    const Options *Pending = nullptr;
  };

  /// The first step: finds what needs no inference, and otherwise casts a vote
  /// if \p MayVote. Sets how \p I was found.
  Outcome lookUp(Node &Includer, Include &I, bool MayVote, unsigned Worker);

  /// Counts the votes. Call it once, between the steps.
  void closeVoting();

  /// The second step, for an include that is pending. Sets how \p I was found,
  /// or why not.
  Node *infer(Node &Includer, Include &I, const Options &Pending,
              unsigned Worker);

private:
  struct WorkerState {
    Arena Memory;
    llvm::DenseMap<StringRef, const Options *> BySpelling[2];
    NameIndex::Scratch Crowded;
    RootEvidence::Ballots Ballots;
    RootEvidence::Memo Answers;
  };

  Node *search(Node &Includer, Include &I, StringRef Name, FileTree::Match How);
  const Options &optionsFor(StringRef Name, bool AnyCase, WorkerState &State);
  Node *choose(Node &Includer, Include &I, const Options &Given, bool NeedsRoot,
               WorkerState &State);
  Node *findUnwalked(Node &Includer, StringRef Name);

  FileTree &Tree;
  const HeaderSearch &Search;
  NameIndex Names;
  RootEvidence Evidence;
  PerWorker<WorkerState> States;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_TREERESOLVER_H
