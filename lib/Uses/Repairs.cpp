// What one file must be given when headers leave it or come later than they
// did, and when nothing will do.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Cutter.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/MadeNames.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

using Family = StandardHeader::Family;
using Role = StandardProvider::Role;

bool Cutter::mayLose(ArrayRef<StandardProvider> Providers, bool MayLeak,
                     const HeaderMix &Kinds) const {
  LibrarySet Keeping = 0, Losing = 0;
  for (const StandardProvider &P : Providers) {
    if (P.Is == Role::Overload || P.Is == Role::Companion ||
        P.Is == Role::Forward)
      continue;
    NodeId N = Headers.nodeOfStandard(P.Header);
    LibrarySet With = Headers[N].Standard->Libraries;
    // Where a header that stays does not exist, nothing is left to break.
    if (Have.contains(N))
      Keeping |= P.Libraries | ~With;
    else if (Lost.contains(N) || (MayLeak && Kinds.mayBring(P.Header)))
      Losing |= P.Libraries & With;
  }
  return Losing & ~Keeping;
}

bool Cutter::mayLoseAssumed(NodeId Header, NodeId Wanted,
                            const HeaderMix &Kinds) const {
  auto IsWanted = [&](const StandardProvider &P) {
    return Headers.nodeOfStandard(P.Header) == Wanted;
  };
  auto IsLost = [&](ArrayRef<StandardProvider> Providers) {
    return llvm::any_of(Providers, IsWanted) &&
           mayLose(Providers, /*MayLeak=*/true, Kinds);
  };
  return All.Reach[Header].anyOf([&](NodeId N) {
    return All.Uses[N] && llvm::any_of(All.Uses[N]->Assumed, IsLost);
  });
}

void Cutter::findEarlier(NodeId Outer, NodeId Header) {
  Scratch.clear();
  // On a cycle, the order depends on where it is entered.
  while (Outer != Header && !Headers[Outer].OnCycle) {
    ArrayRef<Link> Links = Headers[Outer].Links;
    const Link *Down = llvm::find_if(Links, [&](const Link &L) {
      return L.isFirm() && All.Firm[L.To].contains(Header);
    });
    if (Down == Links.end())
      break;
    for (const Link &L : Links.take_front(Down - Links.begin() + 1)) {
      if (&L != Down)
        Scratch.add(All.Reach[L.To]);
      if (L.Line &&
          (L.Line->CodeBefore || L.Line->AfterMacro || L.Line->InBraces))
        Scratch.add(Outer);
    }
    Outer = Down->To;
  }
  if (Outer != Header)
    Scratch.add(All.Reach[Outer]);
}

/// Whether the header can come where it is wanted, although it may lean on what
/// used to come before it. Adds the standard headers that it leans on.
bool Cutter::isSelfContained(const Addition &Wanted) {
  NodeId Header = Wanted.Header;
  if (All.prerequisites(Wanted.In, Header).empty())
    return true;
  NodeId Outer = Headers[Wanted.In].Links[Wanted.At].To;
  findEarlier(Outer, Header);
  bool IsSafe = true;
  All.prerequisites(Wanted.In, Header).forEach([&](NodeId N) {
    if (N == Headers.unknown()) {
      IsSafe &= !Delayed.anyIn(All.Opaque, [&](NodeId Early) {
        return Scratch.contains(Early) && !All.Reach[Header].contains(Early);
      });
    } else if (!Before.contains(N) && Delayed.contains(N) &&
               Scratch.contains(N) && !All.Firm[Header].contains(N)) {
      // Of the lines that are added at one place, standard headers come first.
      bool MayPrecede = Headers[N].Standard && All.Firm[Outer].contains(N) &&
                        !(Wanted.In == Origin && N == Target);
      IsSafe &= MayPrecede;
      if (MayPrecede) {
        Added.push_back({Wanted.In, Wanted.At, N, NoMention, Header, true});
        Before.add(N);
        Have.add(Staying[N]);
      }
    }
  });
  return IsSafe;
}

bool Cutter::add(Addition Wanted, const NodeMarks &Leaving, bool MayBeNew) {
  NodeId File = Wanted.In;
  const Link &Bringer = Headers[File].Links[Wanted.At];
  if (!Headers[File].isOwn() || !Bringer.Line || Bringer.Line->InBraces ||
      !Headers[File].Names->Followed)
    return fail(File, "needs what it brings, and cannot be edited");
  // What came only on some platforms must not come on all.
  auto CameAlways = [&](NodeId N) {
    return Bringer.IsSure && All.Firm[Bringer.To].contains(N);
  };
  NodeId Face =
      MayBeNew && !All.Rules->isPrivate(Wanted.Header)
          ? Wanted.Header
          : All.faceOf(File, Wanted.Header, Wanted.For, Leaving, CameAlways);
  // What comes only on some platforms is kept by keeping what brings it.
  if (Face == NoNode && !CameAlways(Wanted.Header))
    Face = Delayed.findIn(*Gone, [&](NodeId N) {
      return Leaving.contains(N) && Headers[N].isOwn() &&
             Headers.isIncludable(N) && CameAlways(N) &&
             All.Reach[N].contains(Wanted.Header);
    });
  if (Face == NoNode)
    return fail(File, "needs %, and has no safe place to include it",
                Wanted.Header);
  Face = All.inStyleOf(File, Face);
  if (!CameAlways(Face) && All.mayRebind(File, Face))
    return fail(File, "needs %, which might change what a call means", Face);
  if (File == Origin &&
      (Face == Target || Wanted.Header == Target ||
       (Headers[Target].Standard && Headers[Target].Standard->AddsOverloads &&
        Headers[Target].Links[0].To == Wanted.Header)))
    return Wanted.Later != NoNode
               ? fail(File, "needs it for the sake of %", Wanted.Later)
               : failForName(File, Wanted.For);
  if (All.rearmsAssert(File, Face) || (Have.contains(Face) && !Wanted.InPlace))
    return fail(File, "needs %, and has no safe place to include it",
                Wanted.Header);
  if (!All.Rules->mayAskFor(File, Face, Wanted.For))
    return fail(File, "needs %, and is not to include it", Face);
  Wanted.Header = Face;
  if (!isSelfContained(Wanted))
    return fail(File, "needs %, which is not self-contained", Face);
  Added.push_back(Wanted);
  Have.add(Staying[Face]);
  Have.add(Face);
  return true;
}

/// Whether \p C is wanted only on some platforms, and an include of \p File
/// other than \p Index brings it there.
bool Cutter::comesInBranch(NodeId File, unsigned Index, const Choice &C,
                           ArrayRef<NodeId> Options) const {
  ArrayRef<Link> Links = Headers[File].Links;
  // The header that leaves may be for the systems that skip the branch.
  if (const StandardHeader *S = Headers[Target].Standard;
      S && S->Of == Family::Posix &&
      Headers[File].Names->Mentions[C.For].is(Mention::Always))
    return false;
  auto Brings = [&](const Link &L) {
    auto IsHome = [&](const StandardProvider &P) {
      return (P.Is == Role::Home || P.Is == Role::Extension) &&
             L.To == Headers.nodeOfStandard(P.Header) && !L.isFirm() &&
             !All.mayGo(File, &L - Links.data());
    };
    return &L != &Links[Index] && (llvm::any_of(C.Providers, IsHome) ||
                                   llvm::any_of(Options, [&](NodeId N) {
                                     return All.Reach[L.To].contains(N);
                                   }));
  };
  return C.IsConditional && llvm::any_of(Links, Brings);
}

bool Cutter::repairNeeds(NodeId File, unsigned Index) {
  const FileUse &Use = *All.Uses[File];
  auto Add = [&](NodeId Header, MentionId For, bool MayBeNew) {
    if (!add({File, Index, Header, For}, Lost, MayBeNew))
      return false;
    findLeaving(Lost);
    return true;
  };
  for (const Need &N : Use.Needs)
    if (Lost.contains(N.Header) &&
        (!Add(N.Header, N.For, false) ||
         (Lost.contains(N.Header) && !fail(File, "needs it"))))
      return false;

  // What a header holds may come after it, but must come.
  auto Hold = [&](NodeId Header) {
    NodeId N;
    while ((N = Lost.findShared(All.Holding[Header], Have)) != NoNode) {
      if (!add({File, Index, N, NoMention, Header}, Lost))
        return false;
      Have.add(N);
      findLeaving(Lost);
    }
    return true;
  };
  for (const Link &L : Headers[File].Links)
    if (&L != &Headers[File].Links[Index] && !Hold(L.To))
      return false;
  for (size_t I = 0; I < Added.size(); ++I)
    if (!Hold(Added[I].Header))
      return false;

  HeaderMix Kinds(All, Lost);
  for (const Choice &C : Use.Choices) {
    ArrayRef<NodeId> Options = Use.optionsOf(C);
    if (llvm::any_of(Options, [&](NodeId N) { return Have.contains(N); }) ||
        (Have.contains(Origin) && llvm::is_contained(Forwards, C.Name)))
      continue;
    const NodeId *Leaving =
        llvm::find_if(Options, [&](NodeId N) { return Lost.contains(N); });
    const StandardHeader *Best =
        Options.empty() ? nullptr : Headers[Options[0]].Standard;
    bool IsOfCxx = Best && Best->Of == Family::Cxx;
    auto IsAtRisk = [&] {
      return C.Providers.empty()
                 ? C.MayLeak && Kinds.mayBring(Best - standardHeaders().data())
                 : mayLose(C.Providers, C.MayLeak, Kinds);
    };
    if (Leaving == Options.end() &&
        (!IsAtRisk() || comesInBranch(File, Index, C, Options)))
      continue;
    // With no standard header in sight, the file may be freestanding.
    bool MayAdd = C.MayAdd && C.MayLeak && (Kinds.Cxx || Kinds.C || IsOfCxx);
    if (C.MayForward && StreamsFrom != NoNode) {
      if (!Have.contains(StreamsFrom) && !Add(StreamsFrom, C.For, true))
        return false;
      continue;
    }
    if (!MayAdd && Leaving == Options.end())
      return failForName(File, C.For);
    if (!Add(MayAdd ? Options[0] : *Leaving, C.For, MayAdd))
      return false;
  }
  return true;
}

/// The checks on the headers that leave for good.
bool Cutter::checkLoss(NodeId File) {
  const FileUse &Use = *All.Uses[File];
  HeaderMix Kinds(All, Lost);
  bool HasUnknown = !Use.Unexplained.empty();
  if ((HasUnknown && (Kinds.Opaque || mayMakeUnknown(All, File, Lost))) ||
      (Kinds.Opaque && Use.TestsUnknown) ||
      (Kinds.Posix && Use.TestsReserved) || (Kinds.Open && Use.LacksLibrary) ||
      (Kinds.Cxx && Use.LacksStandard))
    return failForName(File, Use.FirstUnexplained);
  if (NodeId Core = Headers.libraryCores()[0];
      Use.NamesStd && Lost.contains(Core) && !Have.contains(Core))
    return fail(File, "needs it for the namespace 'std'");
  if (Use.Flag != NoMention && Headers[Target].Names)
    return failForName(File, Use.Flag);
  // Where a declaration was misread, its name is unexplained there too.
  auto SharesName = [&](NodeId N) {
    return llvm::any_of(All.Uses[N]->Undeclared, [&](NameHash Name) {
      return std::binary_search(Use.Unexplained.begin(), Use.Unexplained.end(),
                                Name);
    });
  };
  return !HasUnknown || !Lost.anyIn(All.Undeclared, SharesName) ||
         failForName(File, NoMention);
}

/// The checks on the headers that no longer come at the link \p Index.
bool Cutter::checkDelay(NodeId File, unsigned Index) {
  HeaderMix Kinds(All, Delayed);
  const FileUse &Use = *All.Uses[File];
  ArrayRef<Link> Links = Headers[File].Links;
  if (!Use.IsTraced && (Kinds.Opaque || Kinds.Attaching ||
                        llvm::any_of(Links, [&](const Link &L) {
                          return Delayed.findShared(All.Demanding[L.To],
                                                    Have) != NoNode;
                        })))
    return fail(File, "may need it for the sake of another header");
  bool TestsLater =
      llvm::any_of(Links.drop_front(Index + 1),
                   [](const Link &L) { return L.Line && L.Line->AfterTest; });
  for (const Need &N : Use.EarlyNeeds)
    if (TestsLater && Delayed.contains(N.Header) && !Have.contains(N.Header) &&
        !add({File, Index, N.Header, N.For, NoNode, true}, Delayed))
      return false;
  return true;
}

/// Less what the Supplements give to each header that wants it.
NodeSet Cutter::prerequisitesOf(NodeId File, NodeId Header) const {
  if (Supplements.empty())
    return All.prerequisites(File, Header);
  NodeMarks Left(Headers.size());
  All.prerequisites(File, Header).forEach([&](NodeId Wanted) {
    auto Lacks = [&](NodeId N) {
      return All.Uses[N] && All.Uses[N]->Prerequisites.contains(Wanted) &&
             llvm::none_of(Supplements, [&](const Supplement &S) {
               return S.In == N && Staying[S.Header].contains(Wanted);
             });
    };
    if (Wanted == Headers.unknown() || All.Reach[Header].anyOf(Lacks))
      Left.add(Wanted);
  });
  return Left.freeze();
}

/// A standard name that the later \p Header takes for granted may have leaked
/// from a header that has not come.
bool Cutter::repairLeaks(NodeId File, unsigned Index, NodeId Header) {
  HeaderMix Kinds(All, Lost);
  auto Has = [&](StringRef Spelling) {
    NodeId N = Headers.nodeOfStandard(*findStandardHeader(Spelling));
    return Have.contains(N) || All.Firm[Header].contains(N);
  };
  auto IsAny = [](StringRef Word, std::initializer_list<StringRef> Words) {
    return llvm::is_contained(Words, Word);
  };
  bool IsSafe = true;
  prerequisitesOf(File, Header).forEach([&](NodeId Wanted) {
    const StandardHeader *S = Headers[Wanted].Standard;
    if (!S || !IsSafe || Have.contains(Wanted) || !Kinds.mayLeak(S) ||
        (S->Of == Family::C && !S->Twin && Headers[File].Names->IsCxx))
      return;
    // The large headers of the C++ library are all built on these.
    if (IsAny(S->Spelling, {"utility", "type_traits", "cstddef", "stddef.h",
                            "initializer_list", "new"}) &&
        (Has("string") || Has("vector") || Has("memory") || Has("map") ||
         Has("functional")))
      return;
    if (S->Of != Family::Cxx && !mayLoseAssumed(Header, Wanted, Kinds))
      return;
    IsSafe = (S->Twin || S->IsEverywhere) && (Kinds.Cxx || Kinds.C)
                 ? add({File, Index, Wanted, NoMention, Header, true}, Lost,
                       /*MayBeNew=*/true)
                 : fail(File, "includes % later, which may lean on it for %",
                        Header, Wanted);
  });
  return IsSafe;
}

/// Keeps before the later \p Header each definition that it, or a header of
/// its, may need, and has before it in every unit today.
bool Cutter::repairSuspects(NodeId File, unsigned Index, NodeId Header) {
  Scratch.clear();
  Scratch.add(All.Reach[Header], Have);
  SmallVector<NodeId, 8> Readers;
  Scratch.findIn(All.Suspecting,
                 [&](NodeId N) { return Readers.push_back(N), false; });
  for (NodeId Reader : Readers) {
    auto IsAlwaysThere = [&](NodeId Wanted) {
      return !All.Orders.of(Reader).doesWithout(Wanted);
    };
    for (NodeId Wanted; (Wanted = Lost.findIn(All.Uses[Reader]->Suspects, Have,
                                              IsAlwaysThere)) != NoNode;
         Have.add(Wanted))
      if (!add({File, Index, Wanted, NoMention, Header, true}, Lost))
        return false;
  }
  return true;
}

bool Cutter::repairPrerequisites(NodeId File, unsigned Index, unsigned Later) {
  NodeId Header = Headers[File].Links[Later].To;
  if (Have.contains(Header))
    return true;
  if (!repairSuspects(File, Index, Header))
    return false;
  NodeSet Wants = prerequisitesOf(File, Header);
  if (Wants.empty())
    return true;
  if (Wants.contains(Headers.unknown()) &&
      Lost.anyIn(All.Opaque,
                 [&](NodeId Id) { return !All.Reach[Header].contains(Id); }))
    return fail(File, "includes % later, which may lean on it", Header);
  // A name such as `pid_t` has many homes, and one that stays is enough.
  auto IsLacking = [&](NodeId Wanted) {
    const StandardHeader *S = Headers[Wanted].Standard;
    return !S || S->Of == Family::Cxx ||
           mayLoseAssumed(Header, Wanted, HeaderMix(All, Lost));
  };
  for (NodeId Wanted;
       (Wanted = Lost.findIn(Wants, Have, IsLacking)) != NoNode;) {
    if (!add({File, Index, Wanted, NoMention, Header, true}, Lost))
      return false;
    Have.add(Wanted);
  }
  return repairLeaks(File, Index, Header);
}

} // namespace inclint::uses
