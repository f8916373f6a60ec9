// Starts from the file's mentions, and follows each declaration that one of
// them matches to what that refers to: a macro's body, a function's signature,
// a class's bases, and those of its members that are named or act unnamed.

#include "Uses/Resolver.h"

namespace inclint::uses {

using Sight = Sighting::Kind;

Resolver::Resolver(const Knowledge &Known)
    : Known(Known), Headers(Known.Headers), Std(hashName("std")),
      Reach(Headers.size()), Firm(Headers.size()), Needed(Headers.size()),
      Used(Headers.size()), Leans(Headers.size()) {}

Resolver::Item Resolver::itemOf(NodeId In, MentionId Id, Source From) const {
  const FileNames &Names = *Headers[In].Names;
  const Mention &M = Names.Mentions[Id];
  Item I{M.Name, 0, Id, In, M.Traits, From, /*IsDeep=*/true, /*IsLive=*/false};
  if (M.Qualifier != NoMention) {
    I.Qualifier = Names.Mentions[M.Qualifier].Name;
    const char *Text = &Names.Spellings[Names.Mentions[M.Qualifier].Spelling];
    I.IsOfClass = Text[0] >= 'A' && Text[0] <= 'Z' && Text[1] >= 'a';
  }
  return I;
}

void Resolver::push(const Item &I) {
  constexpr unsigned Telling = Mention::Free | Mention::Tag | Mention::Local;
  if (!I.is(Telling | Mention::Member | Mention::Tested))
    return;
  uint64_t Key = I.Name + I.Qualifier * 3 +
                 ((I.Traits & (Telling | Mention::Called)) << 3) +
                 (I.IsDeep << 2) + (I.IsLive << 1);
  if (I.From != Source::Own && !I.IsLive && Visited.contains((Key + 2) >> 1))
    return;
  if (Visited.insert(Key >> 1).second || I.From == Source::Own) {
    Known.Index.prefetch(I.Name);
    Queues[size_t(I.From)].push_back(I);
  }
}

Resolver::Fit Resolver::fit(const Item &I, const FileNames &Names,
                            const Declaration &D) const {
  if (D.What == Kind::Macro) {
    // A macro takes no notice of scopes.
    if (!D.is(Declaration::TakesArguments) ||
        I.is(Mention::Called | Mention::Tested))
      return Fit::Yes;
    return I.is(Mention::Free) ? Fit::Perhaps : Fit::None;
  }
  if (D.What == Kind::Rumour)
    return I.is(Mention::Free | Mention::Tag | Mention::Tested |
                Mention::Called)
               ? Fit::Perhaps
               : Fit::None;
  bool IsTag = D.What == Kind::Type || D.What == Kind::Forward;
  if (D.What == Kind::Attachment)
    return I.IsDeep && I.is(Mention::Free | Mention::Tag) ? Fit::Yes
                                                          : Fit::None;
  if (!I.is(Mention::Free) && !(IsTag && I.is(Mention::Tag))) {
    // What seems to be a local may follow a macro that is no type.
    bool MayBeMisread =
        I.is(Mention::Local) && I.From != Source::Reached && !IsTag;
    return MayBeMisread ? Fit::Perhaps : Fit::None;
  }
  if (!I.Qualifier || I.Qualifier == Names.nameOfScope(D.Scope))
    return Fit::Yes;
  // An alias, a macro or a using-directive may join two namespaces.
  return I.Qualifier == Std ? Fit::None : I.IsOfClass ? Fit::Perhaps : Fit::Yes;
}

void Resolver::note(const Item &I, NodeId Header, const Declaration *D,
                    Sight What) {
  if (Header == Self)
    return;
  if (What == Sight::Names || What == Sight::Uses)
    Used.add(Header);
  if (Seen)
    Seen->push_back({I.Root, Header, D, What, I.IsDeep});
}

void Resolver::addChoice(const Item &I, ArrayRef<NodeId> Options) {
  constexpr size_t Most = 16;
  Options = Options.take_front(Most);
  Result.Choices.push_back({I.Name, I.Root, uint32_t(Result.Options.size()),
                            uint8_t(Options.size())});
  llvm::append_range(Result.Options, Options);
}

void Resolver::follow(const Item &Cause, NodeId In, const Declaration &D) {
  const FileNames &Names = *Headers[In].Names;
  bool Expands = D.What == Kind::Macro && Cause.From != Source::Reached;
  for (MentionId M : Names.referencesOf(D)) {
    Item I = itemOf(In, M, Expands ? Source::Expanded : Source::Reached);
    I.Root = Cause.Root;
    I.IsLive = Expands && Cause.IsLive;
    push(I);
  }
  if (Expands && D.is(Declaration::Passes)) {
    uint32_t Index = &D - Names.Declarations.data();
    const Argument *First = llvm::partition_point(
        ArrayRef<Argument>(Names.Arguments),
        [&](const Argument &A) { return A.Macro < Index; });
    paste(In,
          ArrayRef<Argument>(First, &Names.Arguments.back() + 1)
              .take_while([&](const Argument &A) { return A.Macro == Index; }),
          &Cause);
  }
}

void Resolver::takeMember(NodeId In, const Declaration &D, MentionId Root,
                          bool InCode) {
  if (InCode || D.What != Kind::Function)
    follow({D.Name, 0, Root, In, 0, Source::Reached}, In, D);
}

void Resolver::wantMember(NameHash Name, MentionId Root, bool InCode) {
  MemberName &Entry = MemberNames[Name >> 1];
  if (Entry.IsWanted && Entry.InCode >= InCode)
    return;
  Entry.IsWanted = true;
  Entry.InCode = InCode;
  for (uint32_t I = Entry.FirstWaiting; I != ~uint32_t(0); I = Waiting[I].Next)
    takeMember(Waiting[I].In, *Waiting[I].Of, Root, InCode);
}

void Resolver::openClass(const Item &I, NodeId In, const Declaration &Class) {
  if (!Class.Members ||
      !Visited.insert(reinterpret_cast<uintptr_t>(&Class)).second)
    return;
  for (const Declaration &D :
       ArrayRef<Declaration>(&Class + 1, Class.Members)) {
    MemberName &Entry = MemberNames[D.Name >> 1];
    Entry.Exists = true;
    MentionId Root = I.Root;
    if (Entry.Own != NoMention && Entry.IsWanted) {
      Item Named = itemOf(Self, Root = Entry.Own, Source::Own);
      if (Named.is(Mention::Member))
        note(Named, In, &D, Sight::Uses);
    }
    // What a class keeps for itself matters only where it is used in code.
    bool IsImplicit =
        D.is(Declaration::Implicit) && (In != Self || D.What != Kind::Function);
    if (IsImplicit || Entry.IsWanted)
      takeMember(In, D, Root, IsImplicit || Entry.InCode);
    if (!IsImplicit && !Entry.InCode) {
      Waiting.push_back({&D, In, Entry.FirstWaiting, I.Root});
      Entry.FirstWaiting = Waiting.size() - 1;
    }
  }
}

void Resolver::take(const Item &I, NodeId In, const Declaration &D, Fit How) {
  Sight What = Sight::Needs;
  if (How == Fit::Yes && D.What == Kind::Attachment)
    What = D.is(Declaration::Incidental) ? Sight::Needs : Sight::Uses;
  else if (How == Fit::Yes && I.From == Source::Own)
    What = Sight::Names;
  else if (How == Fit::Yes && I.From == Source::Expanded &&
           (I.In == Self || !Known.Reach[I.In].contains(In)))
    What = Sight::Uses; // The macro leaves it to its user to include this.
  note(I, In, &D, What);
  if (In != Self) {
    if (Needed.add(In))
      Result.Needs.push_back({In, I.Root});
    if (I.is(Mention::Early) && I.From != Source::Reached &&
        D.What == Kind::Macro)
      Result.EarlyNeeds.push_back({In, I.Root});
  }
  if (D.What == Kind::Rumour || (!I.IsDeep && D.What != Kind::Macro))
    return;
  follow(I, In, D);
  if (D.What == Kind::Type)
    openClass(I, In, D);
}

void Resolver::lookUp(const Item &I) {
  // Where any of several declarations will do.
  SmallVector<NodeId, 16> Bodies, Forwards;
  SmallVector<std::pair<NodeId, const Declaration *>, 2> Rumours;
  bool IsExplained = false, IsComplete = false, HasForward = false;
  for (const DeclarationIndex::Entry &E : Known.Index.bucketOf(I.Name)) {
    if (E.Name != I.Name || !Reach.contains(E.In))
      continue;
    const FileNames &Names = *Headers[E.In].Names;
    const Declaration &D = Names.Declarations[E.Index];
    Fit How = fit(I, Names, D);
    if (How == Fit::None)
      continue;
    if (D.What == Kind::Namespace || D.What == Kind::Forward ||
        (D.What == Kind::Type && !I.IsDeep)) {
      (D.What == Kind::Type ? Bodies : Forwards).push_back(E.In);
      HasForward |= D.What == Kind::Forward;
      IsExplained = true;
      if (D.What != Kind::Namespace && I.From == Source::Own)
        note(I, E.In, &D,
             How == Fit::Yes && !D.is(Declaration::Incidental) ? Sight::Names
                                                               : Sight::Needs);
      continue;
    }
    take(I, E.In, D, How);
    IsComplete |= D.What == Kind::Type && How == Fit::Yes;
    if (D.What == Kind::Rumour && E.In != Self)
      Rumours.emplace_back(E.In, &D);
    IsExplained |= D.What != Kind::Attachment && D.What != Kind::Rumour &&
                   !D.is(Declaration::Specialises) &&
                   !(E.In == Self && I.is(Mention::Tested));
  }
  if (!IsExplained && I.From == Source::Own && !I.is(Mention::Declared))
    for (auto [In, D] : Rumours)
      note(I, In, D, Sight::Uses);

  llvm::append_range(Bodies, Forwards);
  bool IsOwn =
      llvm::is_contained(Bodies, Self) ||
      (I.From == Source::Own && I.is(Mention::Declared) && !I.Qualifier);
  // What a declaration refers to was declared before it.
  if (!Bodies.empty() && !IsComplete && !IsOwn && I.From != Source::Reached)
    addChoice(I, Bodies);
  if (I.IsDeep && !IsComplete && (HasForward || I.is(Mention::Tag)))
    Incomplete.push_back(I);
  if (I.is(Mention::Member) || I.Qualifier ||
      (!IsExplained && I.is(Mention::Free)))
    if (I.From != Source::Own)
      wantMember(I.Name, I.Root, /*InCode=*/true);
  if (!I.is(Mention::Free | Mention::Tag | Mention::Tested))
    return;
  if (IsExplained || !Rumours.empty() || I.From == Source::Reached)
    takeStandard(I, /*IsExplained=*/true);
  else
    Unmet.push_back(I);
}

bool Resolver::isMember(NameHash Name) const {
  return MemberNames.lookup(Name >> 1).Exists;
}

FileUse Resolver::resolve(NodeId File, std::vector<Sighting> *Sightings) {
  Self = File;
  Own = Headers[File].Names;
  Seen = Sightings;
  Result = {};
  for (NodeMarks *Marks : {&Reach, &Firm, &Needed, &Used, &Leans})
    Marks->clear();
  Visited.clear();
  Unmet.clear();
  Incomplete.clear();
  MemberNames.clear();
  Waiting.clear();
  Patterns.clear();
  OwnMacros.clear();

  Reach.add(Self);
  for (const Link &L : Headers[File].Links) {
    Reach.add(Known.Reach[L.To]);
    if (L.isFirm())
      Firm.add(Known.Firm[L.To]);
  }
  OpensStd = llvm::any_of(Own->Nominated, [&](MentionId M) {
    return Own->Mentions[M].Name == Std;
  });
  // Only a header's own declarations can be followed, and say what it needs.
  bool IsIndexed = DeclarationIndex::covers(Headers, File);
  if (!IsIndexed)
    for (const Declaration &D : Own->Declarations)
      if (D.What == Kind::Macro && Known.Index.mayPaste(D.Name))
        OwnMacros[D.Name >> 1].push_back(&D);
  for (MentionId M = 0; M < Own->Mentions.size(); ++M) {
    Item I = itemOf(File, M, Source::Own);
    I.IsDeep = !IsIndexed || I.is(Mention::InCode | Mention::ByValue);
    I.IsLive = !IsIndexed || I.is(Mention::Direct);
    push(I);
    MemberName &Entry = MemberNames[I.Name >> 1];
    if (Entry.Own == NoMention || I.is(Mention::Member))
      Entry.Own = M;
    Entry.IsWanted |= I.is(Mention::Free | Mention::Member);
    Entry.InCode |= I.is(Mention::Free | Mention::Member) &&
                    (I.is(Mention::InCode) || I.Qualifier);
  }
  paste(Self, Own->Arguments, nullptr);
  for (size_t Next[3] = {}, Q = 0; Q < 3;) {
    if (Next[Q] == Queues[Q].size()) {
      ++Q;
      continue;
    }
    lookUp(Item(Queues[Q][Next[Q]++]));
    Q = 0;
  }
  for (std::vector<Item> &Queue : Queues)
    Queue.clear();
  for (const Item &I : Unmet)
    settleUnmet(I);
  if (Headers.isIncluded(Self))
    for (const Item &I : Incomplete)
      settleIncomplete(I);

  llvm::sort(Result.Needs,
             [](const Need &A, const Need &B) { return A.Header > B.Header; });
  llvm::sort(Result.Unexplained);
  Result.LeansOn = Leans.freeze();
  Leans.clear();
  for (const Link &L : Headers[File].Links)
    Result.Uses.push_back(Used.findShared(Known.Exported[L.To], Leans) !=
                          NoNode);
  return std::move(Result);
}

} // namespace inclint::uses
