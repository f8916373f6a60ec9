// Works out what follows when one include goes: which headers then leave each
// file that reaches it, and what must be added to make up for them.

#ifndef INCLINT_USES_CUTTER_H
#define INCLINT_USES_CUTTER_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/HeaderMix.h"
#include "Uses/NodeSet.h"
#include "Uses/Proof.h"
#include "Uses/UseFacts.h"
#include "llvm/ADT/DenseMap.h"
#include <map>

#include "Uses/FileUse.h"

namespace inclint::uses {

struct Addition {
  NodeId In;
  /// The link of In through which Header came.
  unsigned At;
  NodeId Header;
  /// The mention that needs it, or else the later header that does; neither if
  /// it is added out of caution.
  MentionId For = NoMention;
  NodeId Later = NoNode;
  /// Something after that link needs it, so it may come no later.
  bool InPlace = false;
};

/// An include that a header gets along with the cut, above its link Above.
struct Supplement {
  NodeId In;
  unsigned Above;
  NodeId Header;
};

/// Each thread has its own.
class Cutter {
public:
  /// With \p Together, no include that might be reported as unused is counted
  /// on to stay.
  Cutter(const UseFacts &All, bool Together);

  /// Cuts the link \p Index of \p File, which then declares the classes \p
  /// Forwards itself. Its links \p Kept, which are sorted, stay although they
  /// are not used. Returns whether the file can do without it.
  bool cut(NodeId File, unsigned Index, ArrayRef<NameHash> Forwards = {},
           ArrayRef<unsigned> Kept = {});
  static constexpr size_t Unbounded = size_t(1) << 24;
  /// After cut(): whether all that reach the file can too. Gives up after
  /// looking at \p MostFiles, or at fewer that lose very much. Up to \p
  /// MostRestored files whose needs are in doubt are given the cut header
  /// itself.
  bool spread(size_t MostFiles, size_t MostRestored);

  /// By header: what every file above it gets by one include alone, and can
  /// lose with nothing added. It can then lose any part of that too.
  using Spares = llvm::DenseMap<NodeId, NodeSet>;
  /// If set, spread() stops at what this has, and adds what it finds.
  Spares *Known = nullptr;

  /// The node of <iosfwd>, if that is to be added wherever it is enough.
  NodeId StreamsFrom = NoNode;

  /// Cuts and spreads once more, as if the headers had \p Lines already.
  bool redo(std::vector<Supplement> Lines, size_t MostFiles,
            size_t MostRestored);
  bool isTogether() const { return Together; }
  /// Whether the header \p N has the link that is cut, or reaches it.
  bool isAffected(NodeId N) const { return All.Reach[N].contains(Origin); }

  /// How much the last spread() did, counted as its MostFiles is.
  size_t Spent = 0;

  /// For each file that reaches the link, nearest first, the headers that
  /// leave it if nothing is added anywhere.
  std::vector<std::pair<NodeId, NodeSet>> losses(NodeId File, unsigned Index);

  /// Nearest file first.
  std::vector<Addition> additions() const;

  /// After a failure: the file that stood in the way, and why. If the objection
  /// has no header, its `%` stands for the file's mention Doubtful.
  NodeId Obstacle = NoNode;
  Objection Failure;
  MentionId Doubtful = NoMention;
  /// The link of Obstacle that was being looked at, if any.
  const Link *Through = nullptr;
  /// It failed only at a limit, or at an includer that was not loaded.
  bool GaveUp = false;

  /// Also for those who place the additions.
  Proof Prover;

private:
  /// What has become of a file that lost something.
  struct Loss {
    /// The headers that left it, and those that it still always brings.
    NodeSet Gone, Firm;
    std::vector<Addition> Added;
    /// The parts that it reads after those that left were read.
    NodeSet Overtaking;
    /// An include on the way to the cut header that is within braces, if any.
    const IncludeLine *Wrapper = nullptr;
  };

  // Cutter.cpp
  bool visit(NodeId File);
  bool step(NodeId File, unsigned Index);
  const NodeSet *firmOf(NodeId File, unsigned Index) const;
  void standIn(NodeId File, unsigned Index, unsigned Other);
  void findLeaving(NodeMarks &Marks, bool ToOpaque = false);
  void addInclusions(NodeId File, SmallVectorImpl<Inclusion> &Steps) const;
  bool prove(NodeId File, unsigned Index);
  bool restore(NodeId File, unsigned Index);
  bool hasOneRoute(NodeId File, const NodeMarks &Leaving) const;
  bool isSpare(NodeId File);
  bool fail(NodeId File, const char *Reason, NodeId Header = NoNode,
            NodeId Other = NoNode) {
    Obstacle = File;
    Failure = {Reason, Header, Other};
    Through = nullptr;
    return false;
  }

  bool failForName(NodeId File, MentionId Name) {
    Doubtful = Name;
    return fail(File, Name == NoMention ? "has a name that may come through it"
                                        : "may need it for %");
  }

  // Repairs.cpp
  /// Whether some library may no longer give the file the name of \p Providers.
  /// If \p MayLeak, it may have come from a header that only brings one.
  bool mayLose(ArrayRef<StandardProvider> Providers, bool MayLeak,
               const HeaderMix &Kinds) const;
  /// The same for the names of \p Wanted that \p Header takes for granted.
  bool mayLoseAssumed(NodeId Header, NodeId Wanted,
                      const HeaderMix &Kinds) const;

  /// Leaves in Scratch what may be read between the start of \p Outer and that
  /// of \p Header, which it always brings.
  void findEarlier(NodeId Outer, NodeId Header);
  bool isSelfContained(const Addition &Wanted);
  bool comesInBranch(NodeId File, unsigned Index, const Choice &C,
                     ArrayRef<NodeId> Options) const;
  bool repairNeeds(NodeId File, unsigned Index);
  bool checkLoss(NodeId File);
  /// Adds what gives \p Wanted.Header to \p Wanted.In, from among \p Leaving.
  bool add(Addition Wanted, const NodeMarks &Leaving, bool MayBeNew = false);
  bool checkDelay(NodeId File, unsigned Index);
  NodeSet prerequisitesOf(NodeId File, NodeId Header) const;
  bool repairLeaks(NodeId File, unsigned Index, NodeId Header);
  bool repairSuspects(NodeId File, unsigned Index, NodeId Header);
  bool repairPrerequisites(NodeId File, unsigned Index, unsigned Later);

  const UseFacts &All;
  const HeaderGraph &Headers;
  const bool Together;
  const std::vector<NodeSet> &Staying;

  NodeId Origin = NoNode, Target = NoNode;
  unsigned OriginIndex = 0;
  std::vector<unsigned> Kept;
  bool Repairs = true;
  size_t MayRestore = 0;
  /// How many headers have been seen to leave some file.
  size_t Work = 0;
  std::vector<NameHash> Forwards;
  std::vector<Supplement> Supplements;
  std::map<NodeId, Loss> Losses;
  /// Some file has had an addition since cut().
  bool HasAdded = false;

  // The state of one file.
  std::vector<Addition> Added;
  /// What it has before the link, and when the includes around it end.
  NodeMarks Before, Have;
  /// What comes later than it did, and what has not come so far.
  NodeMarks Delayed, Lost;
  /// What has left the header of the link, and a queue for findLeaving().
  const NodeSet *Gone = nullptr;
  NodeMarks GoneMarks;
  std::vector<NodeId> Queue;
  NodeMarks AllLost, Handled, Scratch, Overtaking;
  const IncludeLine *Wrapper = nullptr;
};

} // namespace inclint::uses

#endif // INCLINT_USES_CUTTER_H
