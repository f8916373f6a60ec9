#include "Uses/Proof.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Names/Effects.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Dependences.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"
#include "Uses/WorkLimits.h"
#include <cassert>

namespace inclint::uses {

Proof::Proof(const UseFacts &All)
    : All(All), Headers(All.Headers), Macros(Headers, *All.Index, All.Reach),
      Harmless(Headers.size()), Quiet(Headers.size()), Detached(Headers.size()),
      Entangled(Headers.size()), States(Headers.size()),
      ReadWith(2 * Headers.size()), Moved(Headers.size()), Sure(Headers.size()),
      MovedParts(2 * Headers.size()), Arrived(2 * Headers.size()),
      Since(2 * Headers.size()), Lately(2 * Headers.size()) {}

/// Words that can follow "which".
static StringRef describe(Effect E) {
  constexpr const char *Words[] = {
      "does nothing until it is named",
      "is there for its assertions",
      "switches a warning for the code after it",
      "undefines a macro",
      "declares or imports a module",
      "defines a function or an object",
      "has assembly code",
      "is too complex to check",
      "has an object whose initialiser may run code",
      "has an attribute that acts without being named",
      "has code that could not be followed",
      "has an operator or a specialisation that any code may use",
      "has a using-directive",
      "has a pragma that outlasts it",
      "redefines a keyword"};
  static_assert(std::size(Words) == size_t(Effect::Keyword) + 1);
  return Words[size_t(E)];
}

/// Goes through what \p Root brings, in the order of the text. A header is
/// skipped unless \p Enter accepts it.
void Proof::walk(const Inclusion &Root, function_ref<bool(const Frame &)> Enter,
                 function_ref<void(const Frame &)> Leave) {
  auto Push = [&](const Inclusion &S, const Frame &Outer) {
    const IncludeLine *L = S.Line;
    Stack.push_back({S.To, Outer.IsSure && S.IsSure, false,
                     Outer.InLinkage || (L && L->InBraces),
                     Outer.InScope || (L && (L->InScope || L->IsPacked))});
  };
  Stack.clear();
  Push(Root, {NoNode, true, false, false, false});
  SmallVector<Inclusion, 32> Inner;
  while (!Stack.empty() && !Found) {
    Frame F = Stack.back();
    Stack.pop_back();
    if (F.IsLeaving) {
      Leave(F);
    } else if (Enter(F)) {
      Stack.push_back(F);
      Stack.back().IsLeaving = true;
      Inner.clear();
      Now->InclusionsOf(F.At, Inner);
      for (const Inclusion &S : llvm::reverse(Inner))
        Push(S, F);
      if (++Walked > most::FilesWalked)
        giveUp("has too many headers to check");
    }
  }
}

/// A header without a guard does something each time, even if it came before.
void Proof::checkRereading(NodeId Header) {
  const Node &N = Headers[Header];
  if (All.rearmsAssert(Now->File, Header))
    object("reads % again for the sake of NDEBUG", Header);
  else if (N.Names && !Headers.isWhole(Header) && setsState(effectOf(Header)))
    object("gets % through it, which " + describe(effectOf(Header)), Header);
}

void Proof::findMoved() {
  uint32_t Time = 0;
  auto Enter = [&](const Frame &F) {
    checkRereading(F.At);
    if (Sure.contains(F.At) || (Now->Leaving && !Now->Leaving->contains(F.At)))
      return false;
    MovedHeader &H = States[F.At];
    if (!Moved.add(F.At)) {
      H.Includers += H.Times[1] != 0; // Else this closes a cycle.
      return false;
    }
    H = {{++Time, 0}, F, 1, true};
    MovedParts.add(headOf(F.At));
    MovedParts.add(bodyOf(F.At));
    MovedInOrder.push_back(F.At);
    if (Headers[F.At].Standard && !Headers[F.At].Standard->IsHidden)
      MovedStandard.push_back(F.At);
    return true;
  };
  walk(Now->Header, Enter,
       [&](const Frame &F) { States[F.At].Times[1] = ++Time; });
  Pending = MovedInOrder.size();
}

/// \p Header is sure to be read. So is, as surely as it ever was, all that
/// moved only for its sake.
void Proof::settle(NodeId Header) {
  size_t Next = Settled.size();
  auto Add = [&](NodeId N) {
    States[N].IsPending = false;
    Arrived.add(headOf(N));
    Arrived.add(bodyOf(N));
    Settled.push_back(N);
    --Pending;
  };
  SmallVector<Inclusion, 32> Inner;
  for (Add(Header); Next < Settled.size(); ++Next) {
    NodeId N = Settled[Next];
    Inner.clear();
    Now->InclusionsOf(N, Inner);
    for (const Inclusion &S : Inner)
      if (isPending(S.To) && States[S.To].Times[1] < States[N].Times[1] &&
          --States[S.To].Includers == 0)
        Add(S.To);
  }
}

bool Proof::came(Part First, Part Second) const {
  if (!MovedParts.contains(First) || !MovedParts.contains(Second))
    return MovedParts.contains(First);
  return States[nodeOfPart(First)].Times[First % 2] <
         States[nodeOfPart(Second)].Times[Second % 2];
}

/// Objects if \p P is not on the same side of those of \p Others that matter.
void Proof::checkOrder(Part P, const Frame &F, const NodeSet &Others,
                       function_ref<bool(NodeId)> Matters) {
  if (Found)
    return;
  // What a branch reads is there for the rest of that branch.
  Part Missing = MovedParts.findIn(Others, Arrived, [&](Part Q) {
    NodeId N = nodeOfPart(Q);
    return N != F.At && came(Q, P) && (F.IsSure || !Lately.contains(Q)) &&
           Matters(N);
  });
  if (Missing != NoNode)
    return object("would read % without % before it", F.At,
                  nodeOfPart(Missing));
  if (!MovedParts.contains(P))
    return;
  Part Early = Since.findIn(Others, [&](Part Q) {
    // An include that may be read had the two in their old order.
    bool CameTogether = Since.contains(P) && ReadWith[P] == ReadWith[Q] &&
                        MovedParts.contains(Q);
    return nodeOfPart(Q) != F.At && came(P, Q) && !CameTogether &&
           Matters(nodeOfPart(Q));
  });
  if (Early != NoNode)
    object("would read % after %, which may change it", F.At,
           nodeOfPart(Early));
}

/// Whether \p Reader has a name that a using-directive of \p Other may find.
bool Proof::mayFindThrough(NodeId Reader, const FileNames &Other) const {
  const FileNames *Own = Headers[Reader].Names;
  if (!Own)
    return Headers[Reader].IsOpaque;
  auto IsNominated = [&](NameHash Scope) {
    return llvm::any_of(Other.Nominated, [&](MentionId M) {
      return Other.Mentions[M].Name == Scope;
    });
  };
  static const NameHash Std = hashName("std");
  bool OpensStd = IsNominated(Std);
  return llvm::any_of(Own->Mentions, [&](const Mention &M) {
    if (!M.is(Mention::Free | Mention::Tag | Mention::Implied))
      return false;
    if (M.is(Mention::Implied) || (OpensStd && M.Qualifier == NoMention &&
                                   !findStandardName(Std, M.Name).empty()))
      return true;
    return llvm::any_of(All.Index->bucketOf(M.Name), [&](const auto &E) {
      const FileNames &Theirs = *Headers[E.In].Names;
      NameHash Scope = Theirs.nameOfScope(Theirs.Declarations[E.Index].Scope);
      return E.Name == M.Name && E.In != Reader && IsNominated(Scope) &&
             (M.Qualifier == NoMention ||
              Own->Mentions[M.Qualifier].Name != Scope);
    });
  });
}

/// Whether \p Other changes how \p Reader is compiled, whatever that names.
bool Proof::bearsOnAll(NodeId Other, NodeId Reader) {
  const FileNames &Names = *Headers[Other].Names, *Own = Headers[Reader].Names;
  if (Other == Now->File)
    return Names.MaySetState || Names.RedefinesKeyword;
  Effect E = effectOf(Other);
  auto IsCode = [](const Mention &M) {
    return M.is(Mention::InCode) && M.is(Mention::Direct);
  };
  return setsState(E) ||
         (!Names.Nominated.empty() && Names.MaySetState &&
          mayFindThrough(Reader, Names)) ||
         (E == Effect::UsingDirective && Names.Nominated.empty()) ||
         ((E == Effect::Overload || All.Attached->ForAll.contains(Other)) &&
          Own && llvm::any_of(Own->Mentions, IsCode) &&
          !hasPrecedent(Reader, Other));
}

/// The lines that several edits add at one place may come in any order.
void Proof::checkAddition(Part P) {
  const PartDependences &Depends = All.Depends->of(P);
  for (const NodeSet *Parts : {&Depends.OnMacros, &Depends.OnNames})
    Parts->forEach([&](Part Q) {
      if (NodeId N = nodeOfPart(Q); Now->Beside->contains(N) &&
                                    !Sure.contains(N) && !Moved.contains(N) &&
                                    !Headers[N].Standard)
        object("might read % without % before it", nodeOfPart(P), N);
    });
}

/// Objects are made in the order of their definitions.
void Proof::checkInitialisers(NodeId Header) {
  auto RunsCode = [&](NodeId N) {
    Effect E = effectOf(N);
    return mayRunCode(E) && E < Effect::Overload;
  };
  if (Quiet.contains(Header))
    return;
  // A header is read for its effect only once it is known to change places.
  Part Early = Since.findIn(All.ReadParts, [&](Part Q) {
    return came(bodyOf(Header), Q) &&
           (!RunsCode(Header) || RunsCode(nodeOfPart(Q)));
  });
  if (Early != NoNode && !RunsCode(Header))
    Quiet.add(Header);
  else if (Early != NoNode)
    object("would make the objects of % after those of %", Header,
           nodeOfPart(Early));
}

void Proof::read(Part P, const Frame &F) {
  const Node &N = Headers[F.At];
  auto Always = [](NodeId) { return true; };
  if (N.Names) {
    const PartDependences &Depends = All.Depends->of(P);
    checkOrder(P, F, Depends.OnMacros, Always);
    checkLeaks(P, Depends.OnMacros, F.IsSure);
    if (InAddition && Now->Beside)
      checkAddition(P);
    // A header must declare the same in all units, so another unit's order is
    // as good as this one's.
    checkOrder(P, F, Depends.OnNames,
               [&](NodeId Other) { return !hasPrecedent(F.At, Other); });
  }
  if (P == headOf(F.At) && N.Names)
    checkOrder(P, F, All.UnreadParts,
               [&](NodeId Unread) { return hasTextAbove(F.At, Unread); });
  if (P == bodyOf(F.At)) {
    if (N.Standard)
      checkStandard(P, F);
    // Inline code finds an operator by the types that its calls return.
    if (const FileUse *Use = All.Uses[F.At].get())
      checkOrder(P, F, Use->Attached,
                 [&](NodeId Other) { return !hasPrecedent(F.At, Other); });
    checkUnread(P, F);
    checkOrder(P, F, All.StatefulParts,
               [&](NodeId Other) { return bearsOnAll(Other, F.At); });
    if (All.CountingParts.contains(P))
      checkOrder(P, F, All.CountingParts, Always);
    if (N.Names && Moved.contains(F.At) && !Found)
      checkInitialisers(F.At);
    if (!All.Pastes[F.At].IsComplete && Pending)
      giveUp("includes %, whose macros are too complex to check", F.At);
  }
  ReadWith[P] = Steps;
  Since.add(P);
  Lately.add(P);
}

bool Proof::enter(const Frame &F) {
  const Node &N = Headers[F.At];
  bool IsTable = N.Names && !Headers.isWhole(F.At);
  bool IsOpen = Lately.contains(headOf(F.At));
  if (Sure.contains(F.At) ? !IsTable || IsOpen : IsOpen && !F.IsSure)
    return false;
  if (Moved.contains(F.At) && N.Names && !N.Source->System) {
    const Frame &Was = States[F.At].Was;
    if (Was.InScope != F.InScope ||
        (Was.InLinkage != F.InLinkage && All.takesLinkage(F.At)))
      object("would read % with another linkage, scope or packing", F.At);
  }
  if (F.IsSure && Sure.add(F.At) && isPending(F.At))
    settle(F.At);
  read(headOf(F.At), F);
  return true;
}

/// The edited file's own `#if`s.
void Proof::checkTests(Part P) {
  const NodeSet &Definers = All.Depends->of(P).Tested;
  Part Q = MovedParts.findIn(
      Definers, [&](Part R) { return States[nodeOfPart(R)].IsPending; });
  if (Q != NoNode)
    return object("tests a macro that % may define", Now->Header.To);
  bool WasFound = Found.has_value();
  checkLeaks(P, Definers, /*IsSure=*/true);
  if (Found && !WasFound)
    Found = Objection{"tests a macro that % may define", Found->Other};
}

void Proof::checkLeaving() {
  for (NodeId N : MovedInOrder) {
    if (!States[N].IsPending)
      continue;
    if (Headers[N].IsOpaque && !Headers[N].isIntrinsic())
      return object("gets % through it, which was not read", N);
    if (All.Depends->of(bodyOf(N)).OnMacros.contains(headOf(Now->File)))
      return object("defines a macro for %", N);
    if (All.CountingParts.contains(bodyOf(N)) &&
        All.CountingParts.contains(bodyOf(Now->File)))
      return object("takes numbers from __COUNTER__ after %", N);
  }
  for (NodeId N : MovedInOrder)
    if (Effect E = States[N].IsPending ? effectOf(N) : Effect::None;
        E != Effect::None) {
      object("gets % through it, which " + describe(E), N);
      Found->IsLimit = E == Effect::TooComplex;
      return;
    }
  for (NodeId N : MovedInOrder)
    if (States[N].IsPending && !Harmless.contains(N) &&
        All.Depends->of(bodyOf(N)).OnMacros.empty() &&
        !All.CountingParts.contains(bodyOf(N)))
      Harmless.add(N);
}

/// Whether harmless headers leave a file that has nothing after them which they
/// could bear on. Along a chain of includes, this spares a walk for each file.
bool Proof::isPlainLoss(const Relocation &M) const {
  auto Stays = [&](NodeId N) {
    return M.Before.contains(N) && (Headers.isWhole(N) || Headers[N].Standard);
  };
  return M.Later.empty() && Headers.loaded().size() <= most::FilesWalked &&
         Harmless.containsAllBut(All.Reach[M.Header.To], Stays) &&
         All.Pastes[M.File].IsComplete && !All.Depends->Rearmed[M.File] &&
         All.Depends->of(bodyOf(M.File)).Tested.empty();
}

static bool isAtFileScope(const Link &L) {
  return L.Line && !L.Line->InBraces && !L.Line->InScope && !L.Line->IsPacked;
}

/// Whether \p Root and all that it reaches depend on no header and do nothing,
/// and so may be read in any order.
bool Proof::isDetached(NodeId Root) {
  if (Detached.contains(Root) || Entangled.contains(Root))
    return Detached.contains(Root);
  auto IsUnusual = [&](NodeId N) {
    const Node &H = Headers[N];
    return !Detached.contains(N) &&
           (!H.Names || H.IsOpaque || H.Standard || H.Source->System ||
            !Headers.isWhole(N) || !All.Pastes[N].IsComplete ||
            !llvm::all_of(H.Links, isAtFileScope));
  };
  auto Depends = [&](Part P) {
    return All.StatefulParts.contains(P) || All.CountingParts.contains(P) ||
           All.UnreadParts.contains(P) ||
           !All.Depends->of(P).OnMacros.empty() ||
           !All.Depends->of(P).OnNames.empty();
  };
  auto Matters = [&](NodeId N) {
    return !Detached.contains(N) &&
           (Depends(headOf(N)) || Depends(bodyOf(N)) ||
            (All.Uses[N] && !All.Uses[N]->Attached.empty()) ||
            effectOf(N) != Effect::None);
  };
  const NodeSet &Reach = All.Reach[Root];
  if (Entangled.overlaps(Reach) || Reach.anyOf(IsUnusual) ||
      Reach.anyOf(Matters))
    return Entangled.add(Root), false;
  Detached.add(Reach);
  return true;
}

/// Whether the order of all that the file includes is of no account. Where
/// every include is unused or missing, this spares a walk for each.
bool Proof::isAmongDetached(const Relocation &M) {
  return M.IsAlone && !M.Header.Line && All.Pastes[M.File].IsComplete &&
         llvm::all_of(Headers[M.File].Links,
                      [&](const Link &L) {
                        return isAtFileScope(L) && isDetached(L.To);
                      }) &&
         isDetached(M.Header.To) &&
         !All.StatefulParts.contains(headOf(M.File)) &&
         All.Depends->of(headOf(M.File)).Tested.empty() &&
         All.Depends->of(bodyOf(M.File)).Tested.empty();
}

std::optional<Objection> Proof::check(const Relocation &M) {
  if (!isPlainLoss(M) && !isAmongDetached(M))
    return checkFully(M);
  assert((!checkFully(M) || Walked > most::FilesWalked) &&
         "a shortcut lacks a rule");
  Since.clear();
  if (M.Overtaking)
    Since.add(*M.Overtaking);
  return std::nullopt;
}

std::optional<Objection> Proof::checkFully(const Relocation &M) {
  Now = &M;
  Found.reset();
  Walked = 0;
  for (NodeMarks *Marks : {&Moved, &Sure, &MovedParts, &Arrived, &Since})
    Marks->clear();
  MovedInOrder.clear();
  MovedStandard.clear();
  Sure.add(M.Before);
  // The library of C++ stands on that of C.
  if (Sure.contains(Headers.libraryCores()[0]))
    for (NodeId Core : Headers.libraryCores())
      Sure.add(Core);
  if (M.Overtaking)
    Since.add(*M.Overtaking);
  findMoved();
  if (Pending && !All.Pastes[M.File].IsComplete && !Found)
    giveUp("has macros that are too complex to check");
  for (const Inclusion &S : M.Later) {
    if (Found || !Pending)
      return std::move(Found);
    if (S.Line && S.Line->AfterTest)
      checkTests(headOf(M.File));
    if (S.Line && S.Line->AfterMacro)
      Since.add(headOf(M.File));
    ++Steps;
    InAddition = !S.Line;
    Lately.clear();
    Settled.clear();
    walk(
        S, [&](const Frame &F) { return enter(F); },
        [&](const Frame &F) { read(bodyOf(F.At), F); });
    for (NodeId N : Settled)
      Sure.add(N);
  }
  if (!Found && Pending)
    checkTests(bodyOf(M.File));
  if (!Found && Pending)
    checkLeaving();
  return std::move(Found);
}

/// Whether it is all the same if \p Header is read before the links [\p First,
/// \p End) of \p File or after them. It comes with the link \p At, or else not
/// at all.
bool Proof::checkInsertion(NodeId File, NodeId Header, unsigned First,
                           unsigned End, std::optional<unsigned> At,
                           bool IsAtLink) {
  ArrayRef<Link> Links = Headers[File].Links;
  auto IsSure = [&](unsigned I) {
    return (At ? Links[I].covers(Links[*At]) : Links[I].isFirm()) &&
           !All.mayGo(File, I) && I != At;
  };
  NodeMarks Before(Headers.size());
  Before.add(File);
  SmallVector<Inclusion, 32> Later;
  for (unsigned I = 0; I < End; ++I)
    if (I < First && IsSure(I))
      Before.add(All.Lasting[Links[I].To]);
    else if (I >= First || (All.mayGo(File, I) && I != At))
      Later.push_back({Links[I].To, IsSure(I), Links[I].Line});
  // Another edit may take a header from above the place, and add it below.
  if (!At || First <= *At)
    for (const Link &L : Links.take_front(First))
      All.Firm[L.To].forEach([&](NodeId N) {
        auto Stays = [&](const Digraph::Edge &E) {
          return Before.contains(E.To);
        };
        if (!Before.contains(N) && !Headers[N].IsOpaque &&
            llvm::any_of(Headers.includers().edgesFrom(N), Stays))
          Later.push_back({N, /*IsSure=*/false});
      });
  if (At)
    Later.push_back({Header, true});
  // A line that goes above a link stays below the macros before that link.
  IncludeLine Next;
  for (Inclusion &S : Later)
    if (IsAtLink && S.Line && S.Line == Links[First].Line) {
      (Next = *S.Line).AfterMacro = false;
      S.Line = &Next;
    }
  auto InclusionsOf = [&](NodeId N, SmallVectorImpl<Inclusion> &Steps) {
    for (const Link &L : Headers[N].Links)
      Steps.push_back({L.To, L.isFirm(), L.Line});
  };
  return !check({File,
                 {Header, true},
                 Before,
                 Later,
                 InclusionsOf,
                 nullptr,
                 nullptr,
                 nullptr,
                 /*Adds=*/!At || First <= *At,
                 /*IsAlone=*/true});
}

bool Proof::mayPlace(NodeId File, NodeId Header, unsigned At, unsigned To) {
  return checkInsertion(File, Header, std::min(To, At + 1),
                        std::max(To, At + 1), At, /*IsAtLink=*/To <= At);
}

bool Proof::mayAdd(NodeId File, NodeId Header, unsigned To, bool IsAtLink) {
  return checkInsertion(File, Header, To, Headers[File].Links.size(),
                        std::nullopt, IsAtLink);
}

} // namespace inclint::uses
