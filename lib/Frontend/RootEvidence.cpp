// To choose between roots, the neighbourhood of the includer widens a directory
// at a time until its votes have something to say about the candidates.

#include "Frontend/RootEvidence.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/Candidates.h"
#include "Frontend/FileTree.h"

namespace inclint {

/// A winner has this many times the votes of the runner-up.
static constexpr uint64_t Margin = 4;
/// A root from elsewhere needs one in this many of a neighbourhood's votes, so
/// that generic code with a few x86 includes is not taken for x86 code.
static constexpr uint64_t Share = 10;
/// See isNamespace.
static constexpr uint64_t NamespaceRatio = 20;

static void noteFile(llvm::DenseMap<DirEntry *, DirEntry *> &OnlyFile,
                     DirEntry *Root, DirEntry *File) {
  if (DirEntry *&Only = OnlyFile.try_emplace(Root, File).first->second;
      Only != File)
    Only = nullptr;
}

void RootEvidence::Ballots::add(DirEntry *Voter, const Candidate &For) {
  noteFile(OnlyFile, For.Root, For.File);
  ++ByVoterAndRoot[{Voter, For.Root}];
  if (For.File->Parent != For.Root)
    ++Spelled[For.File->Parent];
}

void RootEvidence::count(const Ballots &Cast) {
  for (const auto &[Key, Count] : Cast.ByVoterAndRoot) {
    Votes[Key.second] += Count;
    for (const DirEntry *Voter = Key.first; Voter; Voter = Voter->Parent)
      if (Walk[*Voter].Walked) {
        Tallies[Walk[*Voter].Place].ByRoot[Key.second] += Count;
        Tallies[Walk[*Voter].Place].Total += Count;
      }
  }
  for (const auto &[Directory, Count] : Cast.Spelled)
    Spelled[Directory] += Count;
  for (const auto &[Root, File] : Cast.OnlyFile)
    noteFile(OnlyFile, Root, File);
}

bool RootEvidence::isAmongVoters(const DirEntry *Directory,
                                 DirEntry *Root) const {
  // Climb to the first votes; one child of that directory must not hold them
  // all.
  while (Directory && (!Walk[*Directory].Walked ||
                       !Tallies[Walk[*Directory].Place].ByRoot.count(Root)))
    Directory = Directory->Parent;
  return Directory &&
         llvm::none_of(Directory->Children, [&](const DirEntry *Child) {
           return Walk[*Child].Walked &&
                  Tallies[Walk[*Child].Place].ByRoot.lookup(Root) ==
                      Votes.lookup(Root);
         });
}

bool RootEvidence::isNamespace(const DirEntry *Directory) const {
  return Spelled.lookup(Directory) >
         NamespaceRatio * std::max(Votes.lookup(Directory), 1U);
}

DirEntry *RootEvidence::favourite(const DirEntry *Directory,
                                  ArrayRef<Candidate> Candidates,
                                  uint64_t Identity, Memo &Answers) const {
  while (Directory && !Walk[*Directory].Walked)
    Directory = Directory->Parent;
  if (!Directory)
    return nullptr;
  if (auto Known = Answers.find({Directory, Identity}); Known != Answers.end())
    return Known->second;

  const Tally &Here = Tallies[Walk[*Directory].Place];
  DirEntry *Best = nullptr;
  uint64_t Most = 0, Second = 0;
  auto Consider = [&](DirEntry *Root, uint64_t Count) {
    if (Count == 0 ||
        (isNamespace(Root) && !isUnder(Directory->Path, Root->Path)))
      return;
    bool IsNear = isUnder(Root->Path, Directory->Path) ||
                  isUnder(Directory->Path, Root->Path);
    if (!IsNear && Count * Share < Here.Total)
      return;
    Second = std::max(Second, std::min(Most, Count));
    Best = Count > Most ? Root : Best;
    Most = std::max(Most, Count);
  };
  if (Candidates.size() <= Here.ByRoot.size()) {
    for (const Candidate &C : Candidates)
      Consider(C.Root, Here.ByRoot.lookup(C.Root));
  } else {
    for (const auto &Vote : Here.ByRoot) {
      const auto *C =
          llvm::partition_point(Candidates, [&](const Candidate &C) {
            return C.Root->Path < Vote.first->Path;
          });
      if (C != Candidates.end() && C->Root == Vote.first)
        Consider(Vote.first, Vote.second);
    }
  }
  if (!Best || Most < Margin * Second) {
    // Those further off may settle a close vote, but not overrule it.
    Best = favourite(Directory->Parent, Candidates, Identity, Answers);
    if (Best && Here.ByRoot.lookup(Best) * Margin < Most)
      Best = nullptr;
  }
  return Answers[{Directory, Identity}] = Best;
}

} // namespace inclint
