// A file loses what the cut header reaches, less what its other includes are
// sure to bring. Its includers can lose no more than it did, so the search goes
// up, nearest first, and ends wherever nothing is lost.

#include "Uses/Cutter.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/Dependences.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Proof.h"
#include "Uses/WorkLimits.h"
#include <set>

namespace inclint::uses {

Cutter::Cutter(const UseFacts &All, bool Together)
    : Prover(All), All(All), Headers(All.Headers), Together(Together),
      Staying(Together ? All.Lasting : All.Firm), Before(Headers.size()),
      Have(Headers.size()), Delayed(Headers.size()), Lost(Headers.size()),
      GoneMarks(Headers.size()), AllLost(Headers.size()),
      Handled(Headers.size()), Scratch(Headers.size()),
      Overtaking(2 * Headers.size()) {}

/// What a link is still sure to bring; null if it cannot be counted on.
const NodeSet *Cutter::firmOf(NodeId File, unsigned Index) const {
  NodeId To = Headers[File].Links[Index].To;
  if ((File == Origin && Index == OriginIndex) ||
      (Together && All.mayGo(File, Index) &&
       !(File == Origin &&
         std::binary_search(Kept.begin(), Kept.end(), Index))) ||
      Headers[To].Component == Headers[File].Component)
    return nullptr;
  auto Changed = Losses.find(To);
  return Changed != Losses.end() ? &Changed->second.Firm : &Staying[To];
}

/// Lets the link \p Other of \p File make up for its link \p Index.
void Cutter::standIn(NodeId File, unsigned Index, unsigned Other) {
  ArrayRef<Link> Links = Headers[File].Links;
  if (!Links[Other].covers(Links[Index]))
    return;
  // What is read within a namespace is not what is wanted outside it.
  if (Links[Other].Line && Links[Other].Line->InScope)
    return;
  if (const NodeSet *Firm = firmOf(File, Other)) {
    Have.add(*Firm);
    for (const Supplement &S : Supplements)
      if (Firm->contains(S.In))
        Have.add(Staying[S.Header]);
  }
  for (const Addition &A : Added)
    if (A.At == Other)
      Have.add(Staying[A.Header]);
}

/// Leaves in \p Marks what is Gone and was read for the cut header alone.
void Cutter::findLeaving(NodeMarks &Marks, bool ToOpaque) {
  Marks.clear();
  if (!Have.overlaps(*Gone)) {
    Marks.add(*Gone);
    return;
  }
  GoneMarks.clear();
  GoneMarks.add(*Gone, Have);
  Queue.clear();
  auto Visit = [&](NodeId N) {
    if (GoneMarks.contains(N) && Marks.add(N))
      Queue.push_back(N);
  };
  Visit(Target);
  for (size_t I = 0;
       I < Queue.size() && !(ToOpaque && Headers[Queue[I]].IsOpaque); ++I)
    for (const Link &L : Headers[Queue[I]].Links)
      Visit(L.To);
  Work += Queue.size();
}

/// The includes of \p File, a header, with the edits made so far.
void Cutter::addInclusions(NodeId File,
                           SmallVectorImpl<Inclusion> &Steps) const {
  ArrayRef<Link> Links = Headers[File].Links;
  auto Changed = File >= Origin ? Losses.find(File) : Losses.end();
  for (unsigned Index = 0;; ++Index) {
    for (const Supplement &S : Supplements)
      if (S.In == File && S.Above == Index)
        Steps.push_back({S.Header, true});
    if (Index == Links.size())
      return;
    const Link &L = Links[Index];
    if (File != Origin || Index != OriginIndex)
      Steps.push_back(
          {L.To, L.isFirm() && !(Together && All.mayGo(File, Index)), L.Line});
    if (Changed != Losses.end())
      for (const Addition &A : Changed->second.Added)
        if (A.At == Index)
          Steps.push_back({A.Header, L.isFirm()});
  }
}

/// Puts what has become of the link \p Index, with its additions, to the proof.
bool Cutter::prove(NodeId File, unsigned Index) {
  ArrayRef<Link> Links = Headers[File].Links;
  const Link &Here = Links[Index];
  SmallVector<Inclusion, 32> Later;
  // Standard headers are written first. The others may come in any order.
  for (int Round = 0; Round < 3; ++Round)
    for (const Addition &A : Added)
      if (A.At == Index && !Headers[A.Header].Standard == (Round > 0))
        Later.push_back({A.Header, /*IsSure=*/Round != 1});
  for (unsigned I = Index + 1; I < Links.size(); ++I)
    if (!Here.excludes(Links[I]))
      Later.push_back({Links[I].To, Links[I].covers(Here) && firmOf(File, I),
                       Links[I].Line});
  const Loss *Inner = File == Origin ? nullptr : &Losses.find(Here.To)->second;
  if (Here.Line && Here.Line->InBraces)
    Wrapper = Here.Line;
  else if (Inner && Inner->Wrapper)
    Wrapper = Inner->Wrapper;
  auto InclusionsOf = [&](NodeId N, SmallVectorImpl<Inclusion> &Steps) {
    addInclusions(N, Steps);
  };
  std::optional<Objection> Found = Prover.check(
      {File,
       {Target, true, Wrapper},
       Before,
       Later,
       InclusionsOf,
       Gone,
       Inner ? &Inner->Overtaking : nullptr,
       Inner && Together ? &All.Reach[Here.To] : nullptr,
       /*Adds=*/false,
       /*IsAlone=*/!HasAdded && Added.empty() && Supplements.empty()});
  Overtaking.add(Prover.overtaking());
  if (!Found)
    return true;
  fail(File, "");
  Failure = std::move(*Found);
  return false;
}

bool Cutter::step(NodeId File, unsigned Index) {
  ArrayRef<Link> Links = Headers[File].Links;
  const Link &Here = Links[Index];
  Have.clear();
  Have.add(File);
  for (unsigned Other = 0; Other < Index; ++Other)
    standIn(File, Index, Other);
  if (Here.IsSure && Headers[Here.To].Component != Headers[File].Component &&
      File != Origin)
    Have.add(Losses.find(Here.To)->second.Firm);
  // One unread header is enough to stop a file that was not traced.
  findLeaving(Delayed, Repairs && All.Uses[File] && !All.Uses[File]->IsTraced);
  bool Mends = Repairs && Headers[File].Names;
  if (Delayed.empty() && !(Mends && File == Origin))
    return true;

  if (Mends) {
    if (!All.Uses[File])
      return fail(File, "is a system header that reaches it");
    Before.clear();
    Before.add(Have);
    if (!checkDelay(File, Index))
      return false;
  }
  Lost.clear();
  Lost.add(Delayed);
  if (Lost.overlaps(Have))
    findLeaving(Lost);
  for (unsigned Later = Index + 1; Later < Links.size() && !Lost.empty();
       ++Later) {
    if (Here.excludes(Links[Later]))
      continue;
    if (Mends && !repairPrerequisites(File, Index, Later))
      return false;
    // It stands in only if no code comes between, as some may on a cycle.
    if (Here.Line && Links[Later].Line && !Headers[File].OnCycle &&
        Links[Later].Line->CodeBefore == Here.Line->CodeBefore)
      standIn(File, Index, Later);
    if (Lost.overlaps(Have))
      findLeaving(Lost);
  }
  if (Mends && !Lost.empty() && !(repairNeeds(File, Index) && checkLoss(File)))
    return false;
  if (Mends && !prove(File, Index))
    return false;
  AllLost.add(Lost);
  return true;
}

/// Gives an includer the cut header right after the link that used to bring it.
bool Cutter::restore(NodeId File, unsigned Index) {
  const Node &N = Headers[File];
  const Link &L = N.Links[Index];
  if (File == Origin || !MayRestore || !N.isOwn() || !N.Names->Followed ||
      N.OnCycle || !L.IsSure || !L.Line || L.Line->InBraces ||
      !All.Firm[L.To].contains(Target) ||
      !All.Rules->mayAskFor(File, Target, NoMention))
    return false;
  --MayRestore;
  Added.push_back({File, Index, Target, NoMention, NoNode, /*InPlace=*/true});
  return prove(File, Index);
}

/// Works out the Loss of \p File from those of the files that it includes.
bool Cutter::visit(NodeId File) {
  ArrayRef<Link> Links = Headers[File].Links;
  Added.clear();
  AllLost.clear();
  Handled.clear();
  Overtaking.clear();
  Overtaking.add(bodyOf(File));
  Wrapper = nullptr;
  size_t Steps = 0;
  for (unsigned Index = 0; Index < Links.size(); ++Index) {
    Gone = nullptr;
    if (File == Origin)
      Gone = Index == OriginIndex ? &All.Reach[Target] : nullptr;
    else if (Headers[Links[Index].To].Component >= Headers[Origin].Component)
      if (auto Changed = Losses.find(Links[Index].To); Changed != Losses.end())
        Gone = &Changed->second.Gone;
    // A later link can only lose less of the same.
    if (!Gone || Handled.containsAll(*Gone))
      continue;
    if (++Steps > most::Routes) {
      fail(File, "reaches it in too many ways");
      Failure.IsLimit = true;
      return false;
    }
    size_t Earlier = Added.size();
    if (!step(File, Index)) {
      Added.resize(Earlier);
      Through = &Links[Index];
      if (!restore(File, Index))
        return false;
    }
    if (Links[Index].isFirm() || !Headers[File].Names)
      Handled.add(*Gone);
  }
  HasAdded |= !Added.empty();
  Loss Result{AllLost.freeze(), {}, Added, Overtaking.freeze(), Wrapper};
  if (Result.Gone.empty() && Added.empty())
    return Losses.erase(File), true;
  if (Headers.isIncluded(File)) {
    Have.clear();
    Have.add(File);
    for (unsigned Index = 0; Index < Links.size(); ++Index)
      if (Links[Index].isFirm())
        standIn(File, Index, Index);
    Result.Firm = Have.freeze();
  }
  Losses[File] = std::move(Result);
  return true;
}

bool Cutter::cut(NodeId File, unsigned Index, ArrayRef<NameHash> Declared,
                 ArrayRef<unsigned> Unmoved) {
  Kept = Unmoved;
  Origin = File;
  OriginIndex = Index;
  Target = Headers[File].Links[Index].To;
  Forwards = Declared;
  Supplements.clear();
  Losses.clear();
  GaveUp = HasAdded = false;
  Spent = 0;
  return visit(File);
}

bool Cutter::redo(std::vector<Supplement> Lines, size_t MostFiles,
                  size_t MostRestored) {
  Supplements = std::move(Lines);
  Losses.clear();
  return visit(Origin) && spread(MostFiles, MostRestored);
}

/// Whether \p File reaches the headers \p Leaving through one link alone.
bool Cutter::hasOneRoute(NodeId File, const NodeMarks &Leaving) const {
  return !Headers[File].OnCycle &&
         llvm::count_if(Headers[File].Links, [&](const Link &L) {
           return Leaving.overlaps(All.Reach[L.To]);
         }) == 1;
}

/// Whether the includers of \p File are known to do without what it has lost.
bool Cutter::isSpare(NodeId File) {
  if (!Known || HasAdded || !Headers[Target].Names)
    return false;
  Scratch.clear();
  Scratch.add(Known->lookup(File));
  return Scratch.containsAll(Losses.find(File)->second.Gone);
}

bool Cutter::spread(size_t MostFiles, size_t MostRestored) {
  constexpr size_t WorkPerFile = 100;
  const size_t Start = Work;
  MayRestore = MostRestored;
  std::set<NodeId> Pending;
  auto GoUp = [&](NodeId N) {
    for (const Digraph::Edge &E : Headers.includers().edgesFrom(N))
      if (Pending.insert(E.To); Pending.size() > MostFiles)
        return;
  };
  auto GoneFrom = [&](NodeId N) {
    auto Found = Losses.find(N);
    return Found == Losses.end() ? NodeSet() : Found->second.Gone;
  };
  if (!GoneFrom(Origin).empty())
    GoUp(Origin);
  // Whether all files so far lose just what the first does, in one way.
  bool IsPlain = Known && Headers[Target].Names && !Headers[Origin].OnCycle;
  bool HasStopped = false;
  for (size_t Files = 0; !Pending.empty(); ++Files) {
    NodeId File = *Pending.begin();
    Spent = std::max(Files, (Work - Start) / WorkPerFile);
    GaveUp = Files + Pending.size() > MostFiles || Spent > MostFiles ||
             !Headers[File].IsLoaded;
    if (GaveUp)
      return fail(Origin, "has too many includers to check");
    Pending.erase(Pending.begin());
    if (Headers[File].Source && !Headers[File].Names)
      return fail(File, "could not be read");
    // On a cycle, a file is looked at again until it loses no more.
    NodeSet Earlier = GoneFrom(File);
    if (!visit(File))
      return false;
    Scratch.clear();
    Scratch.add(Earlier);
    bool HasGrown = !Scratch.containsAll(GoneFrom(File));
    if (IsPlain) {
      Scratch.clear();
      Scratch.add(GoneFrom(Origin));
      IsPlain =
          hasOneRoute(File, Scratch) && AllLost.containsAll(GoneFrom(Origin));
    }
    if (HasGrown && isSpare(File))
      HasStopped = true;
    else if (HasGrown)
      GoUp(File);
  }
  if (GaveUp = HasStopped && HasAdded; GaveUp)
    return fail(Origin, "has too many includers to check");
  if (IsPlain && !HasAdded)
    (*Known)[Origin] = GoneFrom(Origin);
  return true;
}

std::vector<std::pair<NodeId, NodeSet>> Cutter::losses(NodeId File,
                                                       unsigned Index) {
  Repairs = false;
  if (Headers[Headers[File].Links[Index].To].Component !=
          Headers[File].Component &&
      cut(File, Index))
    spread(Unbounded, 0);
  else
    Losses.clear();
  Repairs = true;
  std::vector<std::pair<NodeId, NodeSet>> Result;
  for (auto &[N, Of] : Losses)
    if (N != File)
      Result.emplace_back(N, std::move(Of.Gone));
  return Result;
}

std::vector<Addition> Cutter::additions() const {
  std::vector<Addition> Result;
  for (const auto &Entry : Losses)
    llvm::append_range(Result, Entry.second.Added);
  return Result;
}

} // namespace inclint::uses
