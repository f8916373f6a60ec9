// Looks up each of the file's mentions among the headers in its reach, and then
// each name that the matches lead to, until none is left.

#include "Uses/Resolver.h"
#include "Basic/FileFacts.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"

namespace inclint::uses {

using MatchKind = Match::Kind;

static void take(Resolution &Ctx, const Item &I, const Indexed &E, Fit How) {
  NodeId In = E.In;
  MatchKind What = MatchKind::Needs;
  if (How == Fit::Yes && E.is(Kind::Attachment))
    What = E.Incidental || Ctx.declarationOf(E).is(Declaration::Defines) ||
                   (Ctx.declarationOf(E).is(Declaration::Writes |
                                            Declaration::Reads) &&
                    !Ctx.Own->Shifts) ||
                   I.Needs != Depth::Members
               ? MatchKind::Needs
               : MatchKind::Uses;
  else if (How == Fit::Yes && I.From == Source::Own)
    What = isFallback(Ctx, I, In) ? MatchKind::Needs : MatchKind::Names;
  // A function or a macro may leave it to its user to include this.
  else if (convertsArgument(Ctx, I, E) ||
           (How == Fit::Yes && I.From == Source::Expanded &&
            (I.In == Ctx.Self || !Ctx.Known.Reach[I.In].contains(In))))
    What = MatchKind::Uses;
  Ctx.note(I, E, What);
  // The header that spells an alias answers for it, and only what the alias
  // leads to is left to the file.
  bool IsAnswered = I.From == Source::Reached && !E.Specialises &&
                    (E.is(Kind::Alias) || E.is(Kind::Variable));
  if (In != Ctx.Self && !IsAnswered) {
    if (E.is(Kind::Attachment) && Ctx.declarationOf(E).is(Declaration::Writes))
      Ctx.Writers.push_back({In, I.Root});
    else
      Ctx.need({In, I.Root});
    if (I.is(Mention::Early) && I.From != Source::Reached && E.is(Kind::Macro))
      Ctx.Result.EarlyNeeds.push_back({In, I.Root});
  }
  if (!Ctx.Result.IsTraced || E.is(Kind::Presumed) ||
      (!I.isDeep() && !E.is(Kind::Macro)))
    return;
  const Declaration &D = Ctx.declarationOf(E);
  if (!E.is(Kind::Attachment) || I.Needs == Depth::Members)
    follow(Ctx, I, In, D);
  if (E.is(Kind::Type))
    holdFields(Ctx, I, In, D);
  if (E.is(Kind::Type) && I.Needs == Depth::Members)
    openClass(Ctx, I, In, D);
}

/// Whether C++ has \p Name already, whatever a header does for old C.
static bool isKeywordOfCxx(NameHash Name) {
  static const NameHash Keywords[] = {hashName("bool"), hashName("true"),
                                      hashName("false"), hashName("inline")};
  return llvm::is_contained(Keywords, Name);
}

namespace {
/// What the headers in reach say of one name.
struct Meanings {
  /// Where any of several declarations will do.
  SmallVector<NodeId, 16> Bodies, Forwards;
  /// Names that a macro call may declare: at file scope, and within braces.
  SmallVector<const Indexed *, 8> Presumptions, Rows;
  bool IsExplained = false, IsComplete = false, HasForward = false;
};
} // namespace

/// Whether \p E serves \p I in every build, unlike a `socklen_t` for Windows.
static bool alwaysServes(const Resolution &Ctx, const Item &I,
                         const Indexed &E) {
  if (E.is(Kind::Forward))
    return !I.is(Mention::ByValue | Mention::InCode) &&
           llvm::none_of(Ctx.Own->Mentions, [](const Mention &M) {
             return M.is(Mention::Member);
           });
  // A default under `#ifndef` is there if nothing else is.
  if (E.is(Kind::Macro) && E.Incidental)
    return true;
  bool HasGuard =
      Ctx.Headers[E.In].Source->Facts->HeaderGuard.What == Guard::Kind::Whole;
  // A header that has it for some systems may include it for the others.
  auto IsIncluded = [&](const StandardProvider &P) {
    return E.In != Ctx.Self &&
           Ctx.Known.Reach[E.In].contains(Ctx.Headers.nodeOfStandard(P.Header));
  };
  return E.What < unsigned(Kind::Attachment) &&
         (E.In == Ctx.Self || Ctx.Firm.contains(E.In)) &&
         (!Ctx.declarationOf(E).is(HasGuard ? Declaration::InInnerIf
                                            : Declaration::InIf) ||
          llvm::any_of(findStandardName(0, I.Name), IsIncluded));
}

/// Considers one declaration \p E with the name of \p I.
static void match(Resolution &Ctx, const Item &I, const Indexed &E,
                  Meanings &Found) {
  bool IsLookedUp = I.is(Mention::Free | Mention::Tag);
  if (!IsLookedUp && !E.is(Kind::Macro) && !E.is(Kind::Presumed) &&
      (E.is(Kind::Type) || !I.is(Mention::Local)))
    return;
  // A class or a namespace may be declared in hundreds of headers.
  if (E.is(Kind::Forward) || E.is(Kind::Namespace)) {
    if (!IsLookedUp)
      return;
    auto Reopens = [&](const Namespace &N) {
      return !N.IsInline && N.Name == I.Root;
    };
    if (I.From != Source::Reached && Ctx.mayBeCxx() &&
        (E.is(Kind::Forward) || llvm::any_of(Ctx.Own->Namespaces, Reopens)) &&
        Ctx.declarationOf(E).is(Declaration::Settles))
      Ctx.need({E.In, I.Root});
    if (I.From == Source::Reached || (E.is(Kind::Namespace) && !Ctx.Seen) ||
        (!Ctx.Seen && !Ctx.Result.IsTraced)) {
      Found.IsExplained = true;
      Found.HasForward |= E.is(Kind::Forward);
      if (I.From != Source::Reached)
        Found.Forwards.push_back(E.In);
      if (I.From == Source::Own && E.is(Kind::Forward))
        Ctx.Used.add(E.In);
      return;
    }
  }
  Fit How = Ctx.fit(I, E);
  if (How == Fit::None)
    return;
  if (E.is(Kind::Namespace) || E.is(Kind::Forward) ||
      (E.is(Kind::Type) && !I.isDeep())) {
    (E.is(Kind::Type) ? Found.Bodies : Found.Forwards).push_back(E.In);
    Found.HasForward |= E.is(Kind::Forward);
    Found.IsExplained = true;
    if (!E.is(Kind::Namespace) && I.From == Source::Own)
      Ctx.note(I, E,
               How == Fit::Yes && !E.Incidental ? MatchKind::Names
                                                : MatchKind::Needs);
    return;
  }
  if (E.is(Kind::Presumed) && !E.Incidental && Ctx.Headers[E.In].IsScoped)
    return Found.Rows.push_back(&E);
  take(Ctx, I, E, How);
  Found.IsComplete |= E.is(Kind::Type) && How == Fit::Yes;
  if (E.is(Kind::Presumed) && E.In != Ctx.Self)
    Found.Presumptions.push_back(&E);
  Found.IsExplained |= !E.is(Kind::Attachment) && !E.is(Kind::Presumed) &&
                       !E.Specialises &&
                       !(E.In == Ctx.Self && I.is(Mention::Tested));
}

static void takePresumed(Resolution &Ctx, const Item &I, Meanings &Found) {
  // What a table makes within braces is nothing to a name that is declared.
  if (!Found.IsExplained || I.Qualifier)
    for (const Indexed *E : Found.Rows)
      take(Ctx, I, *Found.Presumptions.emplace_back(E), Fit::Perhaps);
  if (!Found.IsExplained && I.From == Source::Own && !I.is(Mention::Declared))
    for (const Indexed *E : Found.Presumptions)
      Ctx.note(I, *E, MatchKind::Uses);
}

/// Whether the file declares the name of \p I only below its first use, or only
/// as a friend.
static bool isDeclaredLate(const Resolution &Ctx, const Item &I) {
  const Mention &M = Ctx.Own->Mentions[I.Root];
  auto IsEarly = [&](const Declaration &D) {
    return D.Name == I.Name && D.What <= Kind::Namespace &&
           (D.is(Declaration::Member) ||
            std::pair(D.Line, D.Column) <= std::pair(M.Line + 0U, M.Column));
  };
  return I.From == Source::Own && I.is(Mention::Declared) && M.IsShown &&
         !I.Qualifier && llvm::none_of(Ctx.Own->Declarations, IsEarly);
}

/// Asks for one of the headers that declare a class which need not be complete.
static void chooseDeclaration(Resolution &Ctx, const Item &I, Meanings &Found) {
  llvm::append_range(Found.Bodies, Found.Forwards);
  bool IsOwn =
      llvm::is_contained(Found.Bodies, Ctx.Self) ||
      (I.From == Source::Own && I.is(Mention::Declared) && !I.Qualifier);
  // What a declaration refers to was declared before it.
  if (!Found.Bodies.empty() && !Found.IsComplete && !IsOwn &&
      I.From != Source::Reached)
    Ctx.addChoice(I, Found.Bodies);
  llvm::erase_if(Found.Bodies, [&](NodeId N) { return N == Ctx.Self; });
  if ((IsOwn || Found.IsComplete) && !Found.Bodies.empty() &&
      isDeclaredLate(Ctx, I))
    Ctx.addChoice(I, Found.Bodies);
  if (I.isDeep() && !Found.IsComplete &&
      (Found.HasForward || I.is(Mention::Tag)))
    Ctx.Incomplete.push_back(I);
}

/// A name in a macro or in another header's code may be a member of any class.
static void followAsMember(Resolution &Ctx, const Item &I,
                           const Meanings &Found) {
  if (I.From != Source::Own && I.Needs == Depth::Members &&
      I.Qualifier != Ctx.Std &&
      (I.is(Mention::Member) || I.Qualifier ||
       (!Found.IsExplained && I.is(Mention::Free))))
    wantMember(Ctx, I.Name, I.Root, /*InCode=*/true);
  else if (I.From == Source::Reached && I.is(Mention::Declared))
    wantMember(Ctx, I.Name, I.Root, /*InCode=*/false);
}

static void lookUp(Resolution &Ctx, const Item &I) {
  Ctx.Result.NamesStd |= I.Name == Ctx.Std && I.IsLive && Ctx.Own->IsCxx;
  // A header that adds to `std` is not wanted for the namespace's sake.
  if (Ctx.Own->IsCxx && (I.Name == Ctx.Std ||
                         (!I.is(Mention::Certain) && isKeywordOfCxx(I.Name))))
    return;
  Meanings Found;
  bool MayBeStandard = I.From != Source::Reached && Ctx.Result.IsTraced &&
                       I.is(Mention::Free | Mention::Tag) && !I.Qualifier &&
                       !findStandardName(0, I.Name).empty();
  for (const Indexed &E :
       Ctx.Known.Index.bucketOf(I.Name, Ctx.Reach, Ctx.InReach))
    if (E.Name == I.Name && Ctx.Reach.contains(E.In)) {
      match(Ctx, I, E, Found);
      MayBeStandard = MayBeStandard && !alwaysServes(Ctx, I, E);
    }
  takePresumed(Ctx, I, Found);
  chooseDeclaration(Ctx, I, Found);
  followAsMember(Ctx, I, Found);

  bool IsLookedUp = I.is(Mention::Free | Mention::Tag);
  if (I.From == Source::Own && IsLookedUp &&
      (!Found.IsExplained || Found.HasForward || !I.isDeep()))
    demand(Ctx, I, Found.IsExplained);
  static const NameHash Counter = hashName("__COUNTER__");
  Ctx.Result.Counts |= I.Name == Counter && I.IsLive;
  takeAttached(Ctx, I);
  holdElsewhere(Ctx, I);
  if (!Found.IsExplained && I.From != Source::Own && !Ctx.CallsUnread)
    Ctx.CallsUnread = isOfUnread(Ctx, I);
  if (IsLookedUp && (Ctx.mayBeCxx() || Ctx.ReachesStandard))
    noteWriting(Ctx, I, Found.IsExplained);
  if (!I.is(Mention::Free | Mention::Tag | Mention::Tested) ||
      (I.From == Source::Reached && I.Qualifier != Ctx.Std &&
       (Found.IsComplete || !I.is(Mention::Tag))))
    return;
  if (Found.IsExplained || !Found.Presumptions.empty() ||
      I.From == Source::Reached) {
    Item Standard = I;
    Standard.MayBeStandard = MayBeStandard;
    takeStandard(Ctx, Standard, /*IsExplained=*/true);
  } else {
    Ctx.Unmet.push_back(I);
  }
}

/// Queues the file's own mentions.
static void pushMentions(Resolution &Ctx) {
  // Only a header's own declarations can be followed, and say what it needs.
  bool IsIndexed = DeclarationIndex::covers(Ctx.Headers, Ctx.Self);
  for (MentionId M = 0; M < Ctx.Own->Mentions.size(); ++M) {
    if (size_t Ahead = M + 8; Ahead < Ctx.Own->Mentions.size()) {
      Ctx.Visited.prefetch(Ctx.Own->Mentions[Ahead].Name);
      Ctx.MemberNames.prefetch(Ctx.Own->Mentions[Ahead].Name);
    }
    Item I = Ctx.itemOf(M);
    if (IsIndexed && !I.is(Mention::InCode))
      I.Needs = I.is(Mention::ByValue) ? Depth::Members : Depth::Name;
    I.IsLive = !IsIndexed || I.is(Mention::Direct);
    Ctx.push(I);
    MemberName &Entry = Ctx.MemberNames[I.Name];
    if (Entry.Own == NoMention || I.is(Mention::Member))
      Entry.Own = M;
    Entry.IsWanted |= I.is(Mention::Free | Mention::Member);
    Entry.InCode |= I.is(Mention::Free | Mention::Member) &&
                    (I.is(Mention::InCode) || I.Qualifier);
    if (I.Qualifier && I.is(Mention::Free) && !I.is(Mention::Certain))
      Ctx.MemberNames[I.Qualifier].IsDefined = true;
  }
  // `for (x : range)` calls these.
  for (StringRef Name : {"begin", "end"})
    if (Ctx.mayBeCxx() && !Ctx.Own->Mentions.empty()) {
      MemberName &Entry = Ctx.MemberNames[hashName(Name)];
      Entry.IsWanted = Entry.InCode = true;
    }
  pushPasted(Ctx, Ctx.Known.Pastes[Ctx.Self].Names, Ctx.Self, nullptr);
}

static FileUse resolveOnce(Resolution &Ctx) {
  Ctx.start();
  pushMentions(Ctx);
  for (size_t Next[3] = {}, Q = 0; Q < 3;) {
    if (Next[Q] == Ctx.Queues[Q].size()) {
      ++Q;
      continue;
    }
    if (size_t Ahead = Next[Q] + 12; Ahead < Ctx.Queues[Q].size()) {
      NameHash Name = Ctx.Queues[Q][Ahead].Name;
      Ctx.Known.Index.prefetch(Name);
      Ctx.Visited.prefetch(Name);
      Ctx.MemberNames.prefetch(Name);
    }
    if (size_t Ahead = Next[Q] + 4; Ahead < Ctx.Queues[Q].size())
      prefetch(Ctx.Known.Index.bucketOf(Ctx.Queues[Q][Ahead].Name).data());
    lookUp(Ctx, Item(Ctx.Queues[Q][Next[Q]++]));
    Q = 0;
  }
  for (std::vector<Item> &Queue : Ctx.Queues)
    Queue.clear();
  for (const Item &I : Ctx.Unmet)
    settleUnmet(Ctx, I);
  keepStreams(Ctx);
  keepUndefinitions(Ctx);
  if (Ctx.Headers.isIncluded(Ctx.Self))
    for (const Item &I : Ctx.Incomplete)
      settleIncomplete(Ctx, I);

  if (Ctx.MayWrite || !Ctx.Result.Unexplained.empty())
    for (const Need &N : Ctx.Writers)
      Ctx.need(N);
  settleHooks(Ctx);

  llvm::sort(Ctx.Result.Unexplained);

  Ctx.Result.Prerequisites = Ctx.Leans.freeze();
  Ctx.Result.Suspects = Ctx.Suspects.freeze();
  Ctx.Result.Holds = Ctx.Holds.freeze();
  Ctx.Result.Attached = Ctx.Attached.freeze();
  Ctx.Result.Demands = Ctx.Demands.freeze();
  Ctx.Result.Rivals = Ctx.Rivals.freeze();
  Ctx.Leans.clear();
  if (Ctx.Reach.findShared(Ctx.Known.Opaque, Ctx.Leans) != NoNode)
    Ctx.Result.Undeclared.clear();
  findUsedLinks(Ctx);
  return std::move(Ctx.Result);
}

/// A header that is not self-contained is compiled with what its includers
/// bring. So it is resolved again as if it included the headers that it leans
/// on, and needs all that their declarations lead to.
static void followBorrowed(Resolution &Ctx, FileUse &Use) {
  NodeSet Included = Ctx.Reach.freeze();
  FileUse Wider;
  do {
    Wider = resolveOnce(Ctx);
  } while (!Ctx.Reach.containsAll(Ctx.Borrowed.freeze()) && Wider.IsTraced);
  auto Join = [&](NodeMarks &Marks, NodeSet FileUse::*Field) {
    Marks.add(Use.*Field);
    Marks.add(Wider.*Field);
    Use.*Field = Marks.freeze();
  };
  Ctx.Needed.clear();
  for (const Need &N : Use.Needs)
    Ctx.Needed.add(N.Header);
  // What it has by way of a borrowed header, its includers must keep.
  auto Lean = [&](NodeId N) {
    if (Ctx.Reach.contains(N) && !Ctx.Headers[N].Standard && !Ctx.comesAfter(N))
      Ctx.Leans.add(N);
  };
  for (const Need &N : Wider.Needs)
    if (!Included.contains(N.Header))
      Lean(N.Header);
    else if (Ctx.Needed.add(N.Header))
      Use.Needs.push_back(N);
  for (Choice C : Wider.Choices) {
    ArrayRef<NodeId> Options = Wider.optionsOf(C);
    if (llvm::none_of(Options,
                      [&](NodeId N) { return Included.contains(N); })) {
      llvm::for_each(Options, Lean);
      continue;
    }
    C.First = Use.Options.size();
    Use.Choices.push_back(C);
    llvm::append_range(Use.Options, Options);
  }
  llvm::append_range(Use.EarlyNeeds, Wider.EarlyNeeds);
  llvm::append_range(Use.Assumed, Wider.Assumed);
  Use.Counts |= Wider.Counts;
  Join(Ctx.Leans, &FileUse::Prerequisites);
  Join(Ctx.Suspects, &FileUse::Suspects);
  Join(Ctx.Holds, &FileUse::Holds);
  Join(Ctx.Attached, &FileUse::Attached);
  Join(Ctx.Rivals, &FileUse::Rivals);
}

FileUse Resolver::resolve(NodeId File, std::vector<Match> *Matches) {
  Ctx.Self = File;
  Ctx.Own = Ctx.Headers[File].Names;
  Ctx.Seen = Matches;
  Ctx.Borrowed.clear();
  FileUse Use = resolveOnce(Ctx);
  if (!Ctx.Seen && Use.IsTraced && !Ctx.Borrowed.empty())
    followBorrowed(Ctx, Use);
  llvm::sort(Use.Needs,
             [](const Need &A, const Need &B) { return A.Header > B.Header; });
  return Use;
}

} // namespace inclint::uses
