// Matches what one file mentions with what its headers declare. It is precise
// about what the file *uses*, which decides whether an include is reported, and
// generous about what it *needs*, which matters only if a header would leave.

#ifndef INCLINT_USES_RESOLVER_H
#define INCLINT_USES_RESOLVER_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/ScratchMap.h"

namespace inclint::uses {

/// A header that a file cannot do without, for the sake of its mention For, if
/// any.
struct Need {
  NodeId Header;
  MentionId For;
};

/// Headers of which a file needs any one.
struct Choice {
  NameHash Name;
  MentionId For;
  /// The headers are FileUse::Options[First, First + Count), the best first.
  uint32_t First;
  uint8_t Count;
  /// A standard name that the file must provide for itself. It may now come
  /// from any standard or unread header, not only from the options.
  bool MayLeak = false;
  /// Adding the first option is safe in every configuration.
  bool MayAdd = false;
  /// It is wanted only on some platforms, so an include in a branch will do.
  bool IsConditional = false;
  /// It is a stream of which the declaration in <iosfwd> would do.
  bool MayForward = false;
  /// Of a standard name: all its headers, also those that are no options since
  /// only some libraries have it there.
  ArrayRef<StandardProvider> Providers = {};
};

struct FileUse {
  /// Sorted by header, the highest first.
  std::vector<Need> Needs;
  /// Those that define a macro that it tests between its includes.
  std::vector<Need> EarlyNeeds;
  std::vector<Choice> Choices;
  std::vector<NodeId> Options;
  /// The names that nothing known declares, sorted. Macros that are only
  /// tested are left out.
  std::vector<NameHash> Unexplained;
  /// The mention that led to the first of them.
  MentionId FirstUnexplained = NoMention;
  /// Those of them that it spells outside its macros, unless it reaches an
  /// unread header to which they could belong.
  std::vector<NameHash> Undeclared;
  /// One in capitals that no file declares. It is a macro of the command
  /// line's, and may stand for any other name.
  MentionId Flag = NoMention;
  /// Among the unexplained: one of `std`, and one that a system might have
  /// which is not in the table.
  bool LacksStandard = false, LacksLibrary = false;
  /// It tests a macro that nothing known defines; and one that starts with `_`,
  /// as `__NetBSD_Version__` does.
  bool TestsUnknown = false, TestsReserved = false;
  /// It has the word `std`, which some header of the library must declare.
  bool NamesStd = false;
  /// It takes a number from `__COUNTER__`.
  bool Counts = false;
  /// Headers that it does not include, and that may have to come before it.
  NodeSet Prerequisites;
  /// <assert.h> is among them, and not just for `static_assert`.
  bool LacksAssert = false;
  /// Headers that it does not include, and that its units must have, before it
  /// or after: they define what it calls, or a class that it may destroy.
  NodeSet Holds;
  /// By Part: those of them with an operator or a specialisation, whose order
  /// matters.
  NodeSet Attached;
  /// Headers that its declarations may leave to their users to include.
  NodeSet Demands;
  /// Standard headers that it lacks, and that might change what a call means.
  NodeSet Rivals;
  /// False if only its own mentions were matched, and not what they lead to.
  bool IsTraced = true;
  /// For each link, whether it uses anything of it.
  std::vector<bool> Uses;

  ArrayRef<NodeId> optionsOf(const Choice &C) const {
    return ArrayRef<NodeId>(Options).slice(C.First, C.Count);
  }
};

/// Why a mention of a file's bears on a header.
struct Match {
  enum class Kind : uint8_t {
    Names,   ///< It names the declaration.
    Uses,    ///< It is a member, or is turned into the name by a macro.
    Needs,   ///< It leads to the declaration, or might mean it.
    Distant, ///< It would name the declaration, if the header were included.
  };
  MentionId For;
  NodeId Header;
  /// Null in a standard header.
  const Declaration *Of;
  Kind What;
  /// A declaration of the class would not do.
  bool IsDeep;
};

/// Each thread has its own.
class Resolver {
public:
  explicit Resolver(const Knowledge &Known);

  /// With \p Matches, also says how each name was matched.
  FileUse resolve(NodeId File, std::vector<Match> *Matches = nullptr);

  // These tell more of the last file that was resolved.

  /// What it may bring.
  const NodeMarks &reach() const { return Reach; }
  /// The headers that it uses.
  const NodeMarks &used() const { return Used; }
  /// Whether a class that it has to do with has a member called \p Name.
  bool isMember(NameHash Name) const;
  /// The standard headers that have the mention \p M of \p Names.
  ArrayRef<StandardProvider> standardProviders(const FileNames &Names,
                                               const Mention &M) const;
  /// Whether its mention \p M may be a name of C or another one of `std`.
  bool hasTwoMeanings(const Mention &M) const;

private:
  using Kind = Declaration::Kind;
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

    bool isDeep() const { return Needs != Depth::Name; }

    bool is(unsigned Any) const { return Traits & Any; }
  };

  // Resolver.cpp
  FileUse resolveOnce();
  void qualify(Item &I, MentionId M) const;
  Item itemOf(MentionId M) const;
  /// A header of C++ need not look like one.
  bool mayBeCxx() const { return Own->IsCxx || Headers[Self].ReadByCxx; }
  void push(const Item &I);
  struct Meanings;
  void lookUp(const Item &I);
  void match(const Item &I, const Indexed &E, Meanings &Found);
  void takePresumed(const Item &I, Meanings &Found);
  void chooseDeclaration(const Item &I, Meanings &Found);
  void followAsMember(const Item &I, const Meanings &Found);
  const Declaration &declarationOf(const Indexed &E) const {
    return Headers[E.In].Names->Declarations[E.Index];
  }
  bool isHiddenByQualifier(const Item &I, const Indexed &E) const;
  Fit fit(const Item &I, const Indexed &E) const;
  void take(const Item &I, const Indexed &E, Fit How);
  void follow(const Item &I, NodeId In, const Declaration &D);
  void pushPasted(ArrayRef<PastedName> Names, NodeId In, const Item *Cause);
  void holdFields(const Item &I, NodeId In, const Declaration &D);
  void openClass(const Item &I, NodeId In, const Declaration &D);
  void wantMember(NameHash Name, MentionId Root, bool InCode);
  void takeMember(NodeId In, const Declaration &D, MentionId Root, bool InCode);
  void note(const Item &I, NodeId Header, const Declaration *D,
            Match::Kind What);
  void note(const Item &I, const Indexed &E, Match::Kind What) {
    note(I, E.In, Seen ? &declarationOf(E) : nullptr, What);
  }
  void addChoice(const Item &I, ArrayRef<NodeId> Options);

  // Standard.cpp
  ArrayRef<StandardProvider> standardProviders(NameHash Qualifier,
                                               NameHash Name, bool IsCxx) const;
  bool mayAdd(const Item &I, const StandardHeader &Home) const;
  /// Whether the header of \p D, which refers to the standard name \p I, may
  /// leave it to the file to make that complete.
  bool leavesToUser(const Item &I, const Declaration &D) const;
  bool isOnlyDeclared(const Item &I,
                      ArrayRef<StandardProvider> Providers) const;
  void keepStreams();
  bool callsOwnFunction(const Item &I) const;
  void takeOverloads(const Item &I, ArrayRef<StandardProvider> Providers,
                     bool IsExplained);
  void noteProviders(const Item &I, ArrayRef<StandardProvider> Providers);
  void leanOnStandard(const Item &I, NodeId Home,
                      ArrayRef<StandardProvider> Providers);
  /// Unless \p IsSure, the name may mean something else than \p Providers have.
  void takeProviders(const Item &I, ArrayRef<StandardProvider> Providers,
                     bool IsExplained, bool IsSure);
  void takeStandard(const Item &I, bool IsExplained);

  // UsedLinks.cpp
  void matchLoosely(NodeId Header);
  void matchDefinitions(NodeId Header);
  bool namesValue(const Item &Cause, const Declaration &D) const;
  void useStandardClass(const Item &I);
  bool isFallback(const Item &I, NodeId In) const;
  bool hasNearerStandard(const Link &L, NodeId Header) const;
  void chooseHome(ArrayRef<NodeId> Homes,
                  function_ref<bool(const Link &)> IsUsed);
  void findUsedLinks();

  // Unmet.cpp
  void demand(const Item &I, bool IsExplained);
  bool comesAfter(NodeId Header) const;
  void noteWriting(const Item &I, bool IsExplained);
  void followBorrowed(FileUse &Use);
  void leanOnDeclarers(const Item &I);
  bool mayBeOfOtherSystem(const Item &I) const;
  void keepFamily(const Item &I);
  void settleUnmet(const Item &I);
  void settleIncomplete(const Item &I);

  // Unnamed.cpp
  bool reachesOwner(const Indexed &E) const;
  void holdStream(const Item &I);
  void holdElsewhere(const Item &I);
  void keepUndefinitions();
  void takeAttached(const Item &I);
  void need(const Need &N);
  void needAttached(const Need &N);
  bool usesLibrary(NodeId File) const;
  bool isOfUnread(const Item &I) const;
  void settleHooks();
  bool convertsArgument(const Item &I, const Indexed &E) const;

  const Knowledge &Known;
  const HeaderGraph &Headers;
  const NameHash Std;

  // The state of one file.
  NodeId Self = NoNode;
  const FileNames *Own = nullptr;
  FileUse Result;
  std::vector<Match> *Seen = nullptr;
  NodeMarks Reach, Firm, Needed, Used, Leans, Holds, Attached, Demands, Rivals;
  /// The headers that it leans on, and whose declarations are to be followed.
  NodeMarks Borrowed;
  bool OpensStd = false, ReachesStandard = false;
  /// By Source: the nearer a name is to the file, the sooner it is looked up.
  std::vector<Item> Queues[3];
  KeyTable Visited;
  std::vector<Indexed> InReach;
  /// Names that no declaration in reach has, and classes that have no body.
  std::vector<Item> Unmet, Incomplete;
  /// The homes of each standard name of the file that has several.
  std::vector<SmallVector<NodeId, 8>> SharedNames;
  /// The operators that write its types to a stream, which are needed only if
  /// some code that is compiled for the file may do that.
  std::vector<Need> Writers;
  bool MayWrite = false;
  struct MemberName {
    /// The file's own mention of the name.
    MentionId Own = NoMention;
    /// The first of the members in Waiting that have it.
    uint32_t FirstWaiting = ~uint32_t(0);
    bool IsWanted = false, InCode = false, Exists = false;
    /// The file defines members of a class of this name.
    bool IsDefined = false;
    bool IsCalledByTemplate = false;
  };
  ScratchMap<MemberName> MemberNames;
  struct WaitingMember {
    const Declaration *Of;
    NodeId In;
    uint32_t Next;
    MentionId Root;
  };
  std::vector<WaitingMember> Waiting;
  /// The functions that a call could find through the file's types.
  struct Hook {
    NameHash Name;
    Need In;
  };
  std::vector<Hook> Hooks;
  /// It comes to a name that only an unread library can have.
  bool CallsUnread = false;
};

} // namespace inclint::uses

#endif // INCLINT_USES_RESOLVER_H
