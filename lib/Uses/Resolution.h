// The state of Resolver for one file, and the steps that work on it.

#ifndef INCLINT_USES_RESOLUTION_H
#define INCLINT_USES_RESOLUTION_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Attachments.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/ScratchMap.h"

namespace inclint::uses {

using Indexed = DeclarationIndex::Entry;
enum class Fit : uint8_t { None, Perhaps, Yes };
enum class Source : uint8_t { Own, Expanded, Reached };

/// How much of a class is needed.
enum class Depth : uint8_t {
  Name,    ///< Any declaration.
  Body,    ///< Its definition, and what it takes to make and destroy one.
  Members, ///< Also the members that are named, and all that they lead to.
};

/// A name to look up.
struct Item {
  NameHash Name, Qualifier;
  /// The file's own mention that led here, and the file that spells it.
  MentionId Root;
  NodeId In;
  uint16_t Traits;
  Source From;
  Depth Needs;
  /// It is compiled with the file, not only when a macro of its is used.
  bool IsLive;
  /// Its qualifier seems to be no namespace of the project's.
  bool IsOfClass = false;
  /// It is the type of a parameter of a function that the file calls.
  bool IsParameter = false;
  /// It is behind an alias that the file uses as a complete type.
  bool IsSized = false;
  /// It is in the type of a value that the file's own code names.
  bool IsOfValue = false;
  /// It is the result of `##`.
  bool IsPasted = false;
  /// What the project has by the name may leave a standard one to be meant.
  bool MayBeStandard = false;

  bool isDeep() const { return Needs != Depth::Name; }

  bool is(unsigned Any) const { return Traits & Any; }
};

struct MemberName {
  /// The file's own mention of the name.
  MentionId Own = NoMention;
  /// The first of the members in Waiting that have it.
  uint32_t FirstWaiting = ~uint32_t(0);
  bool IsWanted = false, InCode = false, Exists = false;
  /// The file defines members of a class of this name.
  bool IsDefined = false;
};

struct Resolution {
  explicit Resolution(const Knowledge &Known);
  /// Forgets all but Self, Own, Seen and Borrowed.
  void start();

  void qualify(Item &I, MentionId M) const;
  Item itemOf(MentionId M) const;
  /// Queues \p I, unless its like has been.
  void push(const Item &I);
  /// A header of C++ need not look like one.
  bool mayBeCxx() const { return Own->IsCxx || Headers[Self].ReadByCxx; }
  /// Whether a class that the file has to do with has a member called \p Name.
  bool isMember(NameHash Name) const { return MemberNames.lookup(Name).Exists; }
  /// Whether \p Header starts with this file, which so compiles without it.
  bool comesAfter(NodeId Header) const;
  const Declaration &declarationOf(const Indexed &E) const {
    return Headers[E.In].Names->Declarations[E.Index];
  }
  bool isPlainScope(NameHash Scope) const;
  bool isInQualifier(const Item &I) const;
  bool isHiddenByQualifier(const Item &I, const Indexed &E) const;
  Fit fit(const Item &I, const Indexed &E) const;
  void note(const Item &I, NodeId Header, const Declaration *D,
            Match::Kind What);
  void note(const Item &I, const Indexed &E, Match::Kind What) {
    note(I, E.In, Seen ? &declarationOf(E) : nullptr, What);
  }
  void addChoice(const Item &I, ArrayRef<NodeId> Options);
  void need(const Need &N);

  const Knowledge &Known;
  const HeaderGraph &Headers;
  const NameHash Std;

  NodeId Self = NoNode;
  const FileNames *Own = nullptr;
  FileUse Result;
  std::vector<Match> *Seen = nullptr;
  NodeMarks Reach, Firm, Needed, Used, Leans, Holds, Attached, Demands, Rivals,
      Suspects;
  /// The headers that it leans on, and whose declarations are to be followed.
  NodeMarks Borrowed;
  bool OpensStd = false, ReachesStandard = false;
  /// By Source: the nearer a name is to the file, the sooner it is looked up.
  std::vector<Item> Queues[3];
  KeyTable Visited;
  /// By HeaderGraph::numberOf(): the classes whose fields have been followed,
  /// and whose members.
  NodeMarks HeldClasses, OpenClasses;
  std::vector<Indexed> InReach;
  /// Names that no declaration in reach has, and classes that have no body.
  std::vector<Item> Unmet, Incomplete;
  /// The homes of each standard name of the file that has several.
  std::vector<SmallVector<NodeId, 8>> SharedNames;
  /// The operators that write its types to a stream, which are needed only if
  /// some code that is compiled for the file may do that.
  std::vector<Need> Writers;
  bool MayWrite = false;
  ScratchMap<MemberName> MemberNames;
  struct WaitingMember {
    const Declaration *Of;
    NodeId In;
    uint32_t Next;
    MentionId Root;
  };
  std::vector<WaitingMember> Waiting;
  /// The functions that a call could find through each type that a mention
  /// leads to.
  std::vector<std::pair<ArrayRef<Attachments::Entry>, MentionId>> Hooks;
  /// The names that the templates which it comes to call.
  KeyTable CalledByTemplates;
  /// It comes to a name that only an unread library can have.
  bool CallsUnread = false;
  /// The last name and qualifier that isInQualifier() was asked about.
  mutable std::pair<NameHash, NameHash> LastQualified;
  mutable bool WasInQualifier = false;
};

// Tracing.cpp: what a declaration leads to.
void follow(Resolution &Ctx, const Item &Cause, NodeId In,
            const Declaration &D);
void pushPasted(Resolution &Ctx, ArrayRef<PastedName> Names, NodeId In,
                const Item *Cause);
void wantMember(Resolution &Ctx, NameHash Name, MentionId Root, bool InCode);
void holdFields(Resolution &Ctx, const Item &I, NodeId In,
                const Declaration &Class);
void openClass(Resolution &Ctx, const Item &I, NodeId In,
               const Declaration &Class);

// MemberCalls.cpp
/// Whether \p I, a standard name such as `close`, is a member function wherever
/// the file has it.
bool isCallOfMember(const Resolution &Ctx, const Item &I);

// Standard.cpp: what a name asks of the system's headers.
ArrayRef<StandardProvider> standardProviders(const Resolution &Ctx,
                                             NameHash Qualifier, NameHash Name,
                                             bool InStd);
/// Whether \p M may be a name of C or another one of `std`.
bool hasTwoMeanings(const Resolution &Ctx, const Mention &M);
ArrayRef<StandardProvider> standardProviders(const Resolution &Ctx,
                                             const FileNames &Names,
                                             const Mention &M);
/// Whether the header of \p D, which refers to the standard name \p I, may
/// leave it to the file to make that complete.
bool leavesToUser(const Resolution &Ctx, const Item &I, const Declaration &D);
void keepStreams(Resolution &Ctx);
void takeStandard(Resolution &Ctx, const Item &I, bool IsExplained);

// UsedLinks.cpp: which includes are used.
/// \p IsRenamed if \p I is all that an alias spells.
void useStandardClass(Resolution &Ctx, const Item &I, bool IsRenamed);
bool isFallback(const Resolution &Ctx, const Item &I, NodeId In);
void findUsedLinks(Resolution &Ctx);

// Unmet.cpp: names that no header in reach declares.
void demand(Resolution &Ctx, const Item &I, bool IsExplained);
void noteWriting(Resolution &Ctx, const Item &I, bool IsExplained);
void settleUnmet(Resolution &Ctx, const Item &I);
void settleIncomplete(Resolution &Ctx, const Item &I);

// Unnamed.cpp: uses with no name.
void holdElsewhere(Resolution &Ctx, const Item &I);
void holdStream(Resolution &Ctx, const Item &I);
void keepUndefinitions(Resolution &Ctx);
void takeAttached(Resolution &Ctx, const Item &I);
bool isOfUnread(const Resolution &Ctx, const Item &I);
void settleHooks(Resolution &Ctx);
bool convertsArgument(const Resolution &Ctx, const Item &I, const Indexed &E);

} // namespace inclint::uses

#endif // INCLINT_USES_RESOLUTION_H
