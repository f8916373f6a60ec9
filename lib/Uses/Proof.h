// The proof that an edit of includes leaves the same program.
//
//   #include "model.h"   // unused; it brings status.h, with `enum { None }`
//   #include "xlib.h"    // has `#define None 0L`
//   #include "view.h"    // brings status.h too
//
// Removing the first line *moves* model.h and status.h: they are not read there
// any more, and are *pending* until a later include is sure to bring them. The
// proof walks those later includes as a compiler would, in all branches.
//
// - No text is read while something on which it depends is pending.
// - No moved text is read after something new on which it depends. Here
//   status.h depends on xlib.h, so the line stays.
// - What is still pending at the end leaves the file, and must be inert.
// - An unread header may define or test anything, so it neither leaves nor
//   changes places with a file.
//
// Adding an include is the same edit backwards. What the file's own code needs
// of the headers that leave is the affair of Resolver and Cutter.

#ifndef INCLINT_USES_PROOF_H
#define INCLINT_USES_PROOF_H

#include "Basic/LLVM.h"
#include "Names/Effects.h"
#include "Names/FileNames.h"
#include "Uses/Dependences.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

/// An include, as the edited project has it.
struct Inclusion {
  NodeId To;
  /// It is read whenever the line that is edited would be.
  bool IsSure;
  /// Null if the edit adds it, and within the standard library.
  const IncludeLine *Line = nullptr;
};

/// Why an edit may change the program.
struct Objection {
  /// A sentence that lacks its subject, the edited file. A `%` stands for
  /// Header, and a second one for Other.
  std::string Why;
  NodeId Header = NoNode, Other = NoNode;
  /// Nothing was found wrong, but a limit on work was passed.
  bool IsLimit = false;
};

/// \p Header is no longer read at some place in \p File.
struct Relocation {
  NodeId File;
  Inclusion Header;
  /// What is sure to have been read by then.
  const NodeMarks &Before;
  /// The includes after that place.
  ArrayRef<Inclusion> Later;
  /// Appends the includes of a header to a list.
  function_ref<void(NodeId, SmallVectorImpl<Inclusion> &)> InclusionsOf;
  /// If the line that goes is in a header of the file: what leaves that header,
  /// and the parts that it reads after the line.
  const NodeSet *Leaving = nullptr, *Overtaking = nullptr;
  /// All that that header may read. Other edits may move it to the place too.
  const NodeSet *Beside = nullptr;
  /// The edit is the reverse: it adds the header at the place.
  bool Adds = false;
  /// No other include is added along with the edit.
  bool IsAlone = false;
};

/// Each thread has its own.
class Proof {
public:
  explicit Proof(const UseFacts &All);

  std::optional<Objection> check(const Relocation &M);
  /// After check(): the parts that were read while some header was pending.
  NodeMarks &overtaking() { return Since; }

  /// Whether \p Header can be included above the link \p To of \p File, as well
  /// as right after the link \p At, which brings it or is to go.
  bool mayPlace(NodeId File, NodeId Header, unsigned At, unsigned To);
  /// Whether \p Header, which \p File may not have had, can be included above
  /// its link \p To. \p IsAtLink if no macro would stand between the two.
  bool mayAdd(NodeId File, NodeId Header, unsigned To, bool IsAtLink);

private:
  /// A header that is yet to be entered or left.
  struct Frame {
    NodeId At;
    bool IsSure, IsLeaving;
    /// It is in `extern "C"`; in other braces or under `#pragma pack`.
    bool InLinkage, InScope;
  };
  struct MovedHeader {
    /// When its head and its body were read, and within what.
    uint32_t Times[2];
    Frame Was;
    /// How many pending headers include it.
    uint32_t Includers;
    bool IsPending;
  };

  void walk(const Inclusion &Root, function_ref<bool(const Frame &)> Enter,
            function_ref<void(const Frame &)> Leave);
  void findMoved();
  void checkRereading(NodeId Header);
  void settle(NodeId Header);
  bool enter(const Frame &F);
  bool mayFindThrough(NodeId Reader, const FileNames &Other) const;
  bool bearsOnAll(NodeId Other, NodeId Reader);
  void checkAddition(Part P);
  void checkInitialisers(NodeId Header);
  void read(Part P, const Frame &F);
  void checkOrder(Part P, const Frame &F, const NodeSet &Others,
                  function_ref<bool(NodeId)> Matters);
  void checkTests(Part P);
  void checkLeaving();
  bool isPlainLoss(const Relocation &M) const;
  bool isDetached(NodeId Root);
  bool isAmongDetached(const Relocation &M);
  std::optional<Objection> checkFully(const Relocation &M);
  bool checkInsertion(NodeId File, NodeId Header, unsigned First, unsigned End,
                      std::optional<unsigned> At, bool IsAtLink);

  // Unread.cpp
  void checkLeaks(Part P, const NodeSet &Others, bool IsSure);
  bool goesFirst(NodeId Mover, NodeId Other) const;
  bool hasPrecedent(NodeId A, NodeId B) const;
  void checkStandard(Part P, const Frame &F);
  bool mayExpect(NodeId Later, NodeId Early) const;
  bool maySee(NodeId Other, NodeId Unread) const;
  bool hasTextAbove(NodeId Reader, NodeId Unread) const;
  void checkUnread(Part P, const Frame &F);

  bool definesMacros(NodeId N) const {
    return All.Depends->Defining.contains(headOf(N)) ||
           All.Depends->Defining.contains(bodyOf(N));
  }
  bool isPending(NodeId N) const {
    return Moved.contains(N) && States[N].IsPending;
  }
  /// Whether \p First used to be read before \p Second, of which one moves.
  bool came(Part First, Part Second) const;
  Effect effectOf(NodeId N) { return All.Inert->effectOf(N, Macros); }
  void object(const Twine &Why, NodeId Header, NodeId Other = NoNode) {
    if (!Found)
      Found = Objection{Why.str(), Header, Other};
  }
  void giveUp(StringRef Why, NodeId Header = NoNode) {
    if (!Found)
      Found = Objection{Why.str(), Header, NoNode, /*IsLimit=*/true};
  }

  const UseFacts &All;
  const HeaderGraph &Headers;
  Expander Macros;

  /// The headers that checkLeaving() has found would pass it in any file.
  NodeMarks Harmless;
  /// Those that checkInitialisers() has found to run no code.
  NodeMarks Quiet;
  /// Those of which isDetached() has said yes, and no.
  NodeMarks Detached, Entangled;

  // The state of one check.
  const Relocation *Now = nullptr;
  std::optional<Objection> Found;
  std::vector<Frame> Stack;
  size_t Walked = 0, Pending = 0;
  /// By node.
  std::vector<MovedHeader> States;
  /// By part: the last of the file's includes that read it, as Steps counts
  /// them.
  std::vector<uint32_t> ReadWith;
  uint32_t Steps = 0;
  bool InAddition = false;
  std::vector<NodeId> MovedInOrder, MovedStandard, Settled;
  NodeMarks Moved, Sure;
  /// By part: those that move, that are no longer pending, that were read since
  /// the place, and that were read for the current include of the file.
  NodeMarks MovedParts, Arrived, Since, Lately;
};

} // namespace inclint::uses

#endif // INCLINT_USES_PROOF_H
