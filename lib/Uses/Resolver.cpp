// Starts from the file's mentions, and follows each declaration that one of
// them matches to what that refers to: a macro's body, a function's signature,
// a class's bases, and those of its members that are named or act unnamed.

#include "Uses/Resolver.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"

namespace inclint::uses {

using MatchKind = Match::Kind;

Resolver::Resolver(const Knowledge &Known)
    : Known(Known), Headers(Known.Headers), Std(hashName("std")),
      Reach(Headers.size()), Firm(Headers.size()), Needed(Headers.size()),
      Used(Headers.size()), Leans(Headers.size()), Holds(Headers.size()),
      Attached(2 * Headers.size()), Demands(Headers.size()),
      Rivals(Headers.size()), Borrowed(Headers.size()) {}

void Resolver::qualify(Item &I, MentionId M) const {
  const FileNames &Names = *Headers[I.In].Names;
  MentionId Id = Names.Mentions[M].Qualifier;
  if (Id == NoMention)
    return;
  const Mention &Qualifier = Names.Mentions[Id];
  I.Qualifier = Qualifier.Name;
  if (I.Qualifier == Std)
    return;
  const char *Text = &Names.Spellings[Qualifier.Spelling];
  I.IsOfClass =
      Text[0] >= 'A' && Text[0] <= 'Z' && (!Text[1] || Text[1] >= 'a');
  while (Names.Mentions[Id].Qualifier != NoMention)
    Id = Names.Mentions[Id].Qualifier;
  I.IsOfClass |= Names.Mentions[Id].Name == Std || Qualifier.is(Mention::Local);
}

Resolver::Item Resolver::itemOf(MentionId Id) const {
  const Mention &M = Own->Mentions[Id];
  Item I{M.Name,          0, Id, Self, M.Traits, Source::Own, Depth::Members,
         /*IsLive=*/false};
  qualify(I, Id);
  return I;
}

void Resolver::push(const Item &I) {
  constexpr unsigned Telling =
      Mention::Free | Mention::Tag | Mention::Local | Mention::Member;
  if (!I.is(Telling | Mention::Tested))
    return;
  uint64_t Key = (I.Name + I.Qualifier * 3) / 2 +
                 ((I.Traits & (Telling | Mention::Called)) << 3) +
                 (unsigned(I.Needs) << 1) + I.IsLive +
                 (I.is(Mention::Declared) << 10) + (I.IsParameter << 11) +
                 (I.IsSized << 13) + (I.IsOfValue << 14) +
                 (I.is(Mention::Early) << 12);
  if (I.From == Source::Own ? !Result.IsTraced || (Visited.insert(Key), true)
                            : Visited.insert(Key).second) {
    Known.Index.prefetch(I.Name);
    Queues[size_t(I.From)].push_back(I);
  }
}

/// `mine::size` is not `other::size`, if `mine` has one: the lookup ends there.
bool Resolver::isHiddenByQualifier(const Item &I, const Indexed &E) const {
  auto IsPlain = [&](NameHash Scope) {
    return llvm::all_of(Known.Index.bucketOf(Scope), [&](const Indexed &S) {
      return S.Name != Scope || S.is(Kind::Namespace) || S.is(Kind::Function) ||
             S.is(Kind::Variable) || !Reach.contains(S.In);
    });
  };
  const FileNames &Theirs = *Headers[E.In].Names;
  uint16_t Scope = declarationOf(E).Scope;
  if (!Theirs.nameOfScope(Scope) || Theirs.HidesScopes ||
      Known.Scopes.isAlias(I.Qualifier))
    return false;
  for (; Scope; Scope = Theirs.Namespaces[Scope].Outer)
    if (MentionId Name = Theirs.Namespaces[Scope].Name;
        Name != NoMention &&
        (Theirs.Mentions[Name].Name == I.Qualifier ||
         !IsPlain(Theirs.Mentions[Name].Name) ||
         Theirs.spelling(Name).upper() == Theirs.spelling(Name)))
      return false;
  return IsPlain(I.Qualifier) &&
         llvm::any_of(Known.Index.bucketOf(I.Name), [&](const Indexed &Mine) {
           return Mine.Name == I.Name && Firm.contains(Mine.In) &&
                  Mine.What < unsigned(Kind::Namespace) &&
                  !Mine.is(Kind::Macro) &&
                  Headers[Mine.In].Names->nameOfScope(
                      declarationOf(Mine).Scope) == I.Qualifier;
         });
}

Resolver::Fit Resolver::fit(const Item &I, const Indexed &E) const {
  // A macro that spoils `std::vector` is of no use, but `#undef min` is.
  static const NameHash Min = hashName("min"), Max = hashName("max");
  if (I.Qualifier == Std && (E.is(Kind::Macro) || E.is(Kind::Presumed)))
    return E.is(Kind::Presumed) && (I.Name == Min || I.Name == Max)
               ? Fit::Perhaps
               : Fit::None;
  if (E.is(Kind::Macro)) {
    // A macro takes no notice of scopes.
    if (!E.TakesArguments || I.is(Mention::Called | Mention::Tested))
      return Fit::Yes;
    return I.is(Mention::Free) ? Fit::Perhaps : Fit::None;
  }
  if (E.is(Kind::Presumed))
    return E.Incidental || I.is(Mention::Free | Mention::Tag | Mention::Tested |
                                Mention::Called)
               ? Fit::Perhaps
               : Fit::None;
  bool IsTag = E.is(Kind::Type) || E.is(Kind::Forward);
  if (E.is(Kind::Attachment))
    return I.isDeep() && I.is(Mention::Free | Mention::Tag) ? Fit::Yes
                                                            : Fit::None;
  if (!I.is(Mention::Free) && !(IsTag && I.is(Mention::Tag))) {
    // What seems to be a local may follow a macro that is no type.
    bool MayBeMisread =
        I.is(Mention::Local) && I.From != Source::Reached && !IsTag;
    return MayBeMisread ? Fit::Perhaps : Fit::None;
  }
  if (!I.Qualifier ||
      I.Qualifier == Headers[E.In].Names->nameOfScope(declarationOf(E).Scope))
    return Fit::Yes;
  // An alias, a macro or a using-directive may join two namespaces.
  if (I.Qualifier == Std || isHiddenByQualifier(I, E))
    return Fit::None;
  return I.IsOfClass ? Fit::Perhaps : Fit::Yes;
}

void Resolver::note(const Item &I, NodeId Header, const Declaration *D,
                    MatchKind What) {
  if (Header == Self)
    return;
  if (What == MatchKind::Names || What == MatchKind::Uses)
    Used.add(Header);
  if (Seen)
    Seen->push_back({I.Root, Header, D, What, I.isDeep()});
}

void Resolver::addChoice(const Item &I, ArrayRef<NodeId> Options) {
  constexpr size_t Most = 16;
  Options = Options.take_front(Most);
  Result.Choices.push_back({I.Name, I.Root, uint32_t(Result.Options.size()),
                            uint8_t(Options.size())});
  llvm::append_range(Result.Options, Options);
}

void Resolver::follow(const Item &Cause, NodeId In, const Declaration &D) {
  MayWrite |= !Headers[In].isOwn() ||
              (D.is(Declaration::Shifts) && !D.is(Declaration::Writes));
  const FileNames &Names = *Headers[In].Names;
  bool Expands = D.What == Kind::Macro && Cause.From != Source::Reached;
  Depth Needs = std::max(Cause.Needs, Expands ? Depth::Members : Depth::Body);
  bool HasValue = namesValue(Cause, D);
  for (const Reference &R : Names.referencesOf(D)) {
    // The type comes before the body or the initialiser.
    HasValue &= !(R.Traits & Mention::InCode) ||
                (!(R.Traits & (Mention::Called | Mention::Member)) &&
                 Names.Mentions[R.Id].Line <= D.Line);
    Item I{R.Name,
           0,
           Cause.Root,
           In,
           R.Traits,
           Expands ? Source::Expanded : Source::Reached,
           R.Traits & Mention::Leads ? Needs : Depth::Body,
           Expands && Cause.IsLive};
    I.IsParameter = D.What == Kind::Alias
                        ? Cause.IsParameter
                        : Cause.From != Source::Reached &&
                              Cause.is(Mention::Called) &&
                              D.What == Kind::Function && !I.is(Mention::Leads);
    if (Needs == Depth::Body && !I.is(Mention::ByValue) && !R.IsStandard &&
        !(Cause.IsParameter && D.What == Kind::Alias))
      continue;
    // A macro for one word is only as sure to be a name as it is itself.
    if (Expands && !Cause.is(Mention::Certain) &&
        !D.is(Declaration::TakesArguments) &&
        D.FirstReference + 1 == D.EndReference)
      I.Traits &= ~Mention::Certain;
    if (Expands)
      I.Traits |= Cause.Traits & Mention::Early;
    I.IsSized = D.What == Kind::Alias && I.is(Mention::ByValue) &&
                (Cause.IsSized || (Cause.IsLive && Cause.is(Mention::Sized)));
    if (R.IsStandard && (D.is(Declaration::Shifts) ||
                         (Needs == Depth::Body && I.is(Mention::Sized))))
      holdStream(I);
    if (R.IsStandard)
      I.Qualifier = Std;
    else if (R.IsQualified)
      qualify(I, R.Id);
    I.IsOfValue = HasValue && I.is(Mention::Leads);
    if (I.IsOfValue)
      useStandardClass(I);
    if (I.Qualifier == Std && !Expands && !leavesToUser(I, D))
      continue;
    // It may be a type that the class declares.
    if (D.is(Declaration::Member) && !R.IsQualified &&
        I.Needs == Depth::Members)
      I.Traits |= Mention::Declared;
    push(I);
  }
  if (D.What == Kind::Macro)
    pushPasted(Known.Pastes[In].within(D.Name), In, &Cause);
}

/// \p Cause is the macro whose body pastes \p Names; null for the file's code.
void Resolver::pushPasted(ArrayRef<PastedName> Names, NodeId In,
                          const Item *Cause) {
  for (const PastedName &P : Names) {
    unsigned Traits = Cause ? Cause->Traits : Own->Mentions[P.Callee].Traits;
    push({P.Name, 0, Cause ? Cause->Root : P.Callee, In,
          uint16_t(Mention::Free | Mention::Tag | Mention::Member |
                   Mention::Called | (Traits & Mention::Early)),
          Cause && Cause->From == Source::Reached ? Source::Reached
                                                  : Source::Expanded,
          Depth::Members, !Cause || Cause->IsLive});
  }
}

void Resolver::takeMember(NodeId In, const Declaration &D, MentionId Root,
                          bool InCode) {
  if (InCode || D.What != Kind::Function)
    follow({D.Name, 0, Root, In, 0, Source::Reached, Depth::Members}, In, D);
}

void Resolver::wantMember(NameHash Name, MentionId Root, bool InCode) {
  MemberName &Entry = MemberNames[Name];
  if (Entry.IsWanted && Entry.InCode >= InCode)
    return;
  Entry.IsWanted = true;
  Entry.InCode = InCode;
  for (uint32_t I = Entry.FirstWaiting; I != ~uint32_t(0); I = Waiting[I].Next)
    takeMember(Waiting[I].In, *Waiting[I].Of, Root, InCode);
}

void Resolver::holdFields(const Item &I, NodeId In, const Declaration &Class) {
  if (!mayBeCxx() || !Class.Members ||
      (Class.is(Declaration::Sealed) && In != Self &&
       !MemberNames.lookup(Class.Name).IsDefined) ||
      !Visited.insert(reinterpret_cast<uintptr_t>(&Class) + 1).second)
    return;
  // A field's type may be an alias that the class declares.
  for (const Declaration &D : ArrayRef<Declaration>(&Class + 1, Class.Members))
    if (D.What == Kind::Alias ||
        (D.What == Kind::Variable && D.is(Declaration::Implicit)))
      follow({D.Name, 0, I.Root, In, 0, Source::Reached, Depth::Body}, In, D);
  // `Record r{"x"}` may make an object for a reference in an aggregate.
  if (llvm::none_of(membersOf(Class),
                    [&](const Declaration &D) { return D.Name == Class.Name; }))
    for (const Declaration &D : membersOf(Class))
      if (D.What == Kind::Variable && D.is(Declaration::Converts))
        follow({D.Name, 0, I.Root, In, 0, Source::Reached, Depth::Members}, In,
               D);
}

void Resolver::openClass(const Item &I, NodeId In, const Declaration &Class) {
  if (!Class.Members ||
      !Visited.insert(reinterpret_cast<uintptr_t>(&Class)).second)
    return;
  for (const Declaration &D :
       ArrayRef<Declaration>(&Class + 1, Class.Members)) {
    MemberName &Entry = MemberNames[D.Name];
    Entry.Exists = true;
    MentionId Root = I.Root;
    if (Entry.Own != NoMention && Entry.IsWanted) {
      Item Named = itemOf(Root = Entry.Own);
      if (Named.is(Mention::Member))
        note(Named, In, &D, MatchKind::Uses);
    }
    // What a class keeps for itself matters only where it is used in code.
    bool IsImplicit =
        D.is(Declaration::Implicit) && D.What != Kind::Variable && In != Self;
    // `auto [a, b] = f();` uses the fields without their names.
    bool IsBound = Own->Destructures && D.What == Kind::Variable;
    if (IsImplicit || IsBound || Entry.IsWanted)
      takeMember(In, D, Root, IsImplicit || Entry.InCode);
    if (!IsImplicit && !Entry.InCode && D.FirstReference != D.EndReference) {
      Waiting.push_back({&D, In, Entry.FirstWaiting, I.Root});
      Entry.FirstWaiting = Waiting.size() - 1;
    }
  }
}

void Resolver::take(const Item &I, const Indexed &E, Fit How) {
  NodeId In = E.In;
  MatchKind What = MatchKind::Needs;
  if (How == Fit::Yes && E.is(Kind::Attachment))
    What = E.Incidental || declarationOf(E).is(Declaration::Defines) ||
                   (declarationOf(E).is(Declaration::Writes |
                                        Declaration::Reads) &&
                    !Own->Shifts) ||
                   I.Needs != Depth::Members
               ? MatchKind::Needs
               : MatchKind::Uses;
  else if (How == Fit::Yes && I.From == Source::Own)
    What = isFallback(I, In) ? MatchKind::Needs : MatchKind::Names;
  // A function or a macro may leave it to its user to include this.
  else if (convertsArgument(I, E) ||
           (How == Fit::Yes && I.From == Source::Expanded &&
            (I.In == Self || !Known.Reach[I.In].contains(In))))
    What = MatchKind::Uses;
  note(I, E, What);
  // The header that spells an alias answers for it, and only what the alias
  // leads to is left to the file.
  bool IsAnswered = I.From == Source::Reached && !E.Specialises &&
                    (E.is(Kind::Alias) || E.is(Kind::Variable));
  if (In != Self && !IsAnswered) {
    if (E.is(Kind::Attachment) && declarationOf(E).is(Declaration::Writes))
      Writers.push_back({In, I.Root});
    else
      need({In, I.Root});
    if (I.is(Mention::Early) && I.From != Source::Reached && E.is(Kind::Macro))
      Result.EarlyNeeds.push_back({In, I.Root});
  }
  if (!Result.IsTraced || E.is(Kind::Presumed) ||
      (!I.isDeep() && !E.is(Kind::Macro)))
    return;
  const Declaration &D = declarationOf(E);
  if (!E.is(Kind::Attachment) || I.Needs == Depth::Members)
    follow(I, In, D);
  if (E.is(Kind::Type))
    holdFields(I, In, D);
  if (E.is(Kind::Type) && I.Needs == Depth::Members)
    openClass(I, In, D);
}

/// Whether C++ has \p Name already, whatever a header does for old C.
static bool isKeywordOfCxx(NameHash Name) {
  static const NameHash Keywords[] = {hashName("bool"), hashName("true"),
                                      hashName("false"), hashName("inline")};
  return llvm::is_contained(Keywords, Name);
}

/// What the headers in reach say of one name.
struct Resolver::Meanings {
  /// Where any of several declarations will do.
  SmallVector<NodeId, 16> Bodies, Forwards;
  /// Names that a macro call may declare: at file scope, and within braces.
  SmallVector<const Indexed *, 8> Presumptions, Rows;
  bool IsExplained = false, IsComplete = false, HasForward = false;
};

/// Considers one declaration \p E with the name of \p I.
void Resolver::match(const Item &I, const Indexed &E, Meanings &Found) {
  bool IsLookedUp = I.is(Mention::Free | Mention::Tag);
  if (!IsLookedUp && !E.is(Kind::Macro) && !E.is(Kind::Presumed) &&
      (E.is(Kind::Type) || !I.is(Mention::Local)))
    return;
  // A class or a namespace may be declared in hundreds of headers.
  if (E.is(Kind::Forward) || E.is(Kind::Namespace)) {
    if (!IsLookedUp)
      return;
    if (I.From == Source::Reached || (E.is(Kind::Namespace) && !Seen) ||
        (!Seen && !Result.IsTraced)) {
      Found.IsExplained = true;
      Found.HasForward |= E.is(Kind::Forward);
      if (I.From != Source::Reached)
        Found.Forwards.push_back(E.In);
      if (I.From == Source::Own && E.is(Kind::Forward))
        Used.add(E.In);
      return;
    }
  }
  Fit How = fit(I, E);
  if (How == Fit::None)
    return;
  if (E.is(Kind::Namespace) || E.is(Kind::Forward) ||
      (E.is(Kind::Type) && !I.isDeep())) {
    (E.is(Kind::Type) ? Found.Bodies : Found.Forwards).push_back(E.In);
    Found.HasForward |= E.is(Kind::Forward);
    Found.IsExplained = true;
    if (!E.is(Kind::Namespace) && I.From == Source::Own)
      note(I, E,
           How == Fit::Yes && !E.Incidental ? MatchKind::Names
                                            : MatchKind::Needs);
    return;
  }
  if (E.is(Kind::Presumed) && !E.Incidental && Headers[E.In].IsScoped)
    return Found.Rows.push_back(&E);
  take(I, E, How);
  Found.IsComplete |= E.is(Kind::Type) && How == Fit::Yes;
  if (E.is(Kind::Presumed) && E.In != Self)
    Found.Presumptions.push_back(&E);
  Found.IsExplained |= !E.is(Kind::Attachment) && !E.is(Kind::Presumed) &&
                       !E.Specialises &&
                       !(E.In == Self && I.is(Mention::Tested));
}

void Resolver::takePresumed(const Item &I, Meanings &Found) {
  // What a table makes within braces is nothing to a name that is declared.
  if (!Found.IsExplained || I.Qualifier)
    for (const Indexed *E : Found.Rows)
      take(I, *Found.Presumptions.emplace_back(E), Fit::Perhaps);
  if (!Found.IsExplained && I.From == Source::Own && !I.is(Mention::Declared))
    for (const Indexed *E : Found.Presumptions)
      note(I, *E, MatchKind::Uses);
}

/// Asks for one of the headers that declare a class which need not be complete.
void Resolver::chooseDeclaration(const Item &I, Meanings &Found) {
  llvm::append_range(Found.Bodies, Found.Forwards);
  bool IsOwn =
      llvm::is_contained(Found.Bodies, Self) ||
      (I.From == Source::Own && I.is(Mention::Declared) && !I.Qualifier);
  // What a declaration refers to was declared before it.
  if (!Found.Bodies.empty() && !Found.IsComplete && !IsOwn &&
      I.From != Source::Reached)
    addChoice(I, Found.Bodies);
  if (I.isDeep() && !Found.IsComplete &&
      (Found.HasForward || I.is(Mention::Tag)))
    Incomplete.push_back(I);
}

/// A name in a macro or in another header's code may be a member of any class.
void Resolver::followAsMember(const Item &I, const Meanings &Found) {
  if (I.From != Source::Own && I.Needs == Depth::Members &&
      I.Qualifier != Std &&
      (I.is(Mention::Member) || I.Qualifier ||
       (!Found.IsExplained && I.is(Mention::Free))))
    wantMember(I.Name, I.Root, /*InCode=*/true);
  else if (I.From == Source::Reached && I.is(Mention::Declared))
    wantMember(I.Name, I.Root, /*InCode=*/false);
}

void Resolver::lookUp(const Item &I) {
  Result.NamesStd |= I.Name == Std && I.IsLive && Own->IsCxx;
  // A header that adds to `std` is not wanted for the namespace's sake.
  if (Own->IsCxx &&
      (I.Name == Std || (!I.is(Mention::Certain) && isKeywordOfCxx(I.Name))))
    return;
  Meanings Found;
  for (const Indexed &E : Known.Index.bucketOf(I.Name, Reach, InReach))
    if (E.Name == I.Name && Reach.contains(E.In))
      match(I, E, Found);
  takePresumed(I, Found);
  chooseDeclaration(I, Found);
  followAsMember(I, Found);

  bool IsLookedUp = I.is(Mention::Free | Mention::Tag);
  if (I.From == Source::Own && IsLookedUp &&
      (!Found.IsExplained || Found.HasForward || !I.isDeep()))
    demand(I, Found.IsExplained);
  static const NameHash Counter = hashName("__COUNTER__");
  Result.Counts |= I.Name == Counter && I.IsLive;
  takeAttached(I);
  holdElsewhere(I);
  if (!Found.IsExplained && I.From != Source::Own && !CallsUnread)
    CallsUnread = isOfUnread(I);
  if (IsLookedUp && (mayBeCxx() || ReachesStandard))
    noteWriting(I, Found.IsExplained);
  if (!I.is(Mention::Free | Mention::Tag | Mention::Tested) ||
      (I.From == Source::Reached && I.Qualifier != Std &&
       (Found.IsComplete || !I.is(Mention::Tag))))
    return;
  if (Found.IsExplained || !Found.Presumptions.empty() ||
      I.From == Source::Reached)
    takeStandard(I, /*IsExplained=*/true);
  else
    Unmet.push_back(I);
}

bool Resolver::isMember(NameHash Name) const {
  return MemberNames.lookup(Name).Exists;
}

FileUse Resolver::resolve(NodeId File, std::vector<Match> *Matches) {
  Self = File;
  Own = Headers[File].Names;
  Seen = Matches;
  Borrowed.clear();
  FileUse Use = resolveOnce();
  if (!Seen && Use.IsTraced && !Borrowed.empty())
    followBorrowed(Use);
  llvm::sort(Use.Needs,
             [](const Need &A, const Need &B) { return A.Header > B.Header; });
  return Use;
}

FileUse Resolver::resolveOnce() {
  Result = {};
  for (NodeMarks *Marks : {&Reach, &Firm, &Needed, &Used, &Leans, &Holds,
                           &Attached, &Demands, &Rivals})
    Marks->clear();
  Visited.clear();
  Unmet.clear();
  SharedNames.clear();
  Writers.clear();
  MayWrite = Own->Shifts || !Own->IsCxx;
  Incomplete.clear();
  MemberNames.clear();
  Waiting.clear();
  Hooks.clear();
  CallsUnread = false;

  Reach.add(Self);
  for (const Link &L : Headers[Self].Links) {
    Reach.add(Known.Reach[L.To]);
    if (L.isFirm())
      Firm.add(Known.Firm[L.To]);
  }
  Borrowed.freeze().forEach([&](NodeId N) {
    Reach.add(N);
    Reach.add(Known.Reach[N]);
  });
  Result.IsTraced = Known.isTraced(Reach);
  ReachesStandard = Reach.countShared(Known.Standard);
  OpensStd = llvm::any_of(Own->Nominated, [&](MentionId M) {
    return Own->Mentions[M].Name == Std;
  });
  // Only a header's own declarations can be followed, and say what it needs.
  bool IsIndexed = DeclarationIndex::covers(Headers, Self);
  for (MentionId M = 0; M < Own->Mentions.size(); ++M) {
    Item I = itemOf(M);
    if (IsIndexed && !I.is(Mention::InCode))
      I.Needs = I.is(Mention::ByValue) ? Depth::Members : Depth::Name;
    I.IsLive = !IsIndexed || I.is(Mention::Direct);
    push(I);
    MemberName &Entry = MemberNames[I.Name];
    if (Entry.Own == NoMention || I.is(Mention::Member))
      Entry.Own = M;
    Entry.IsWanted |= I.is(Mention::Free | Mention::Member);
    Entry.InCode |= I.is(Mention::Free | Mention::Member) &&
                    (I.is(Mention::InCode) || I.Qualifier);
    if (I.Qualifier && I.is(Mention::Free) && !I.is(Mention::Certain))
      MemberNames[I.Qualifier].IsDefined = true;
  }
  // `for (x : range)` calls these.
  for (StringRef Name : {"begin", "end"})
    if (mayBeCxx() && !Own->Mentions.empty()) {
      MemberName &Entry = MemberNames[hashName(Name)];
      Entry.IsWanted = Entry.InCode = true;
    }
  pushPasted(Known.Pastes[Self].Names, Self, nullptr);
  for (size_t Next[3] = {}, Q = 0; Q < 3;) {
    if (Next[Q] == Queues[Q].size()) {
      ++Q;
      continue;
    }
    if (size_t Ahead = Next[Q] + 4; Ahead < Queues[Q].size())
      __builtin_prefetch(Known.Index.bucketOf(Queues[Q][Ahead].Name).data());
    lookUp(Item(Queues[Q][Next[Q]++]));
    Q = 0;
  }
  for (std::vector<Item> &Queue : Queues)
    Queue.clear();
  for (const Item &I : Unmet)
    settleUnmet(I);
  keepStreams();
  keepUndefinitions();
  if (Headers.isIncluded(Self))
    for (const Item &I : Incomplete)
      settleIncomplete(I);

  if (MayWrite || !Result.Unexplained.empty())
    for (const Need &N : Writers)
      need(N);
  settleHooks();

  llvm::sort(Result.Unexplained);

  Result.Prerequisites = Leans.freeze();
  Result.Holds = Holds.freeze();
  Result.Attached = Attached.freeze();
  Result.Demands = Demands.freeze();
  Result.Rivals = Rivals.freeze();
  Leans.clear();
  if (Reach.findShared(Known.Opaque, Leans) != NoNode)
    Result.Undeclared.clear();
  findUsedLinks();
  return std::move(Result);
}

} // namespace inclint::uses
