#include "Uses/Resolution.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

Resolution::Resolution(const Knowledge &Known)
    : Known(Known), Headers(Known.Headers), Std(hashName("std")),
      Reach(Headers.size()), Firm(Headers.size()), Needed(Headers.size()),
      Used(Headers.size()), Leans(Headers.size()), Holds(Headers.size()),
      Attached(2 * Headers.size()), Demands(Headers.size()),
      Rivals(Headers.size()), Suspects(Headers.size()),
      Borrowed(Headers.size()), HeldClasses(Headers.declarationCount()),
      OpenClasses(Headers.declarationCount()) {}

void Resolution::start() {
  Result = {};
  for (NodeMarks *Marks :
       {&Reach, &Firm, &Needed, &Used, &Leans, &Holds, &Attached, &Demands,
        &Rivals, &Suspects, &HeldClasses, &OpenClasses})
    Marks->clear();
  Unmet.clear();
  SharedNames.clear();
  Writers.clear();
  MayWrite = Own->Shifts || !Own->IsCxx;
  Incomplete.clear();
  Waiting.clear();
  Hooks.clear();
  CalledByTemplates.clear();
  CallsUnread = false;
  LastQualified = {};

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
  size_t Mentions = Own->Mentions.size(), Reached = Result.IsTraced * 2000;
  Visited.clear(Result.IsTraced * 2 * Mentions + Reached);
  MemberNames.clear(Mentions + Reached);
  Queues[size_t(Source::Own)].reserve(Mentions);
  ReachesStandard = Reach.countShared(Known.Standard);
  OpensStd = llvm::any_of(Own->Nominated, [&](MentionId M) {
    return Own->Mentions[M].Name == Std;
  });
}

void Resolution::qualify(Item &I, MentionId M) const {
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

Item Resolution::itemOf(MentionId Id) const {
  const Mention &M = Own->Mentions[Id];
  Item I{M.Name,          0, Id, Self, M.Traits, Source::Own, Depth::Members,
         /*IsLive=*/false};
  qualify(I, Id);
  return I;
}

void Resolution::push(const Item &I) {
  constexpr unsigned Telling =
      Mention::Free | Mention::Tag | Mention::Local | Mention::Member;
  if (!I.is(Telling | Mention::Tested))
    return;
  uint64_t Key =
      (I.Name + I.Qualifier * 3) ^
      (((I.Traits & (Telling | Mention::Called)) << 3) +
       (unsigned(I.Needs) << 1) + I.IsLive + (I.is(Mention::Declared) << 10) +
       (I.IsParameter << 11) + (I.IsSized << 13) + (I.IsOfValue << 14) +
       (I.is(Mention::Early) << 12));
  if (I.From == Source::Own ? !Result.IsTraced || (Visited.insert(Key), true)
                            : Visited.insert(Key).second) {
    Known.Index.prefetch(I.Name);
    Queues[size_t(I.From)].push_back(I);
  }
}

/// Whether \p Scope can only be a namespace.
bool Resolution::isPlainScope(NameHash Scope) const {
  return llvm::all_of(Known.Index.bucketOf(Scope), [&](const Indexed &S) {
    return S.Name != Scope || S.is(Kind::Namespace) || S.is(Kind::Function) ||
           S.is(Kind::Variable) || !Reach.contains(S.In);
  });
}

/// Whether the qualifier of \p I is a namespace that is sure to have the name.
bool Resolution::isInQualifier(const Item &I) const {
  std::pair Asked(I.Name, I.Qualifier);
  if (std::exchange(LastQualified, Asked) == Asked)
    return WasInQualifier;
  auto IsIt = [&](const Indexed &Mine) {
    return Mine.Name == I.Name && Firm.contains(Mine.In) &&
           Mine.What < unsigned(Kind::Namespace) && !Mine.is(Kind::Macro) &&
           Headers[Mine.In].Names->nameOfScope(declarationOf(Mine).Scope) ==
               I.Qualifier;
  };
  return WasInQualifier = !Known.Scopes.isAlias(I.Qualifier) &&
                          llvm::any_of(Known.Index.bucketOf(I.Name), IsIt) &&
                          isPlainScope(I.Qualifier);
}

/// `mine::size` is not `other::size`, if `mine` has one: the lookup ends there.
bool Resolution::isHiddenByQualifier(const Item &I, const Indexed &E) const {
  const FileNames &Theirs = *Headers[E.In].Names;
  uint16_t Scope = declarationOf(E).Scope;
  if (!Theirs.nameOfScope(Scope) || Theirs.HidesScopes || !isInQualifier(I))
    return false;
  for (; Scope; Scope = Theirs.Namespaces[Scope].Outer)
    if (MentionId Name = Theirs.Namespaces[Scope].Name;
        Name != NoMention && (Theirs.Mentions[Name].Name == I.Qualifier ||
                              !isPlainScope(Theirs.Mentions[Name].Name) ||
                              llvm::none_of(Theirs.spelling(Name), [](char C) {
                                return C >= 'a' && C <= 'z';
                              })))
      return false;
  return true;
}

Fit Resolution::fit(const Item &I, const Indexed &E) const {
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

void Resolution::note(const Item &I, NodeId Header, const Declaration *D,
                      Match::Kind What) {
  if (Header == Self)
    return;
  if (What == Match::Kind::Names || What == Match::Kind::Uses)
    Used.add(Header);
  if (Seen)
    Seen->push_back({I.Root, Header, D, What, I.isDeep()});
}

void Resolution::addChoice(const Item &I, ArrayRef<NodeId> Options) {
  constexpr size_t Most = 16;
  Options = Options.take_front(Most);
  Result.Choices.push_back({I.Name, I.Root, uint32_t(Result.Options.size()),
                            uint8_t(Options.size())});
  llvm::append_range(Result.Options, Options);
}

void Resolution::need(const Need &N) {
  if (Reach.contains(N.Header)) {
    if (N.Header != Self && Needed.add(N.Header))
      Result.Needs.push_back(N);
  } else if (Headers.isIncluded(Self) && !comesAfter(N.Header)) {
    Holds.add(N.Header);
  }
}

bool Resolution::comesAfter(NodeId Header) const {
  return Known.Firm[Header].contains(Self) &&
         !Known.Exported[Header].contains(Self) && !Headers[Header].OnCycle;
}

} // namespace inclint::uses
