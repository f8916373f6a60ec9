// What one file must be given when headers come later than they did or leave
// it, and when nothing will do.

#include "Uses/Cutter.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

static bool isAmong(StringRef Word, std::initializer_list<StringRef> Words) {
  return llvm::is_contained(Words, Word);
}

bool Cutter::Mix::mayLeak(const StandardHeader *Other) const {
  if (Cxx || Opaque)
    return true;
  if (!Other || Other->Of == Family::Posix)
    return Open;
  return Other->Twin &&
         (Posix ||
          (C && isAmong(Other->Spelling, {"stddef.h", "cstddef", "stdint.h",
                                          "cstdint", "stdarg.h", "cstdarg"})));
}

Cutter::Mix Cutter::mixOf(ArrayRef<NodeId> List) const {
  Mix Kinds;
  for (NodeId Id : List) {
    const Node &N = Headers[Id];
    Kinds.Opaque |= N.IsOpaque || (N.Source && N.Source->System);
    Kinds.Generating |= N.Names && N.Names->Generates;
    Kinds.Attaching |= N.Names && N.Names->IsCxx;
    if (!N.Standard)
      continue;
    bool IsCxx = N.Standard->Of == Family::Cxx;
    Kinds.Cxx |= IsCxx && !N.Standard->Twin;
    Kinds.C |= !IsCxx;
    Kinds.Posix |= N.Standard->Of == Family::Posix;
    Kinds.Open |= !IsCxx && !isAmong(N.Standard->Spelling,
                                     {"assert.h", "inttypes.h", "stdarg.h",
                                      "stdbool.h", "stddef.h", "stdint.h"});
  }
  return Kinds;
}

bool Cutter::add(Addition Wanted, const NodeMarks &Leaving, bool MayBeNew) {
  NodeId File = Wanted.In;
  const Link &Through = Headers[File].Links[Wanted.At];
  if (!Headers[File].isOwn() || !Through.Line || Through.Line->InBraces ||
      !Headers[File].Names->Followed)
    return fail(File, "needs what it brings, and cannot be edited");
  // What came only on some platforms must not come on all.
  auto CameAlways = [&](NodeId N) {
    return Through.IsSure && All.Firm[Through.To].contains(N);
  };
  NodeId Face =
      MayBeNew ? Wanted.Header : All.faceOf(Wanted.Header, Leaving, CameAlways);
  if (Face == NoNode)
    return fail(File, "needs a header that cannot be included by itself");
  Face = All.inStyleOf(File, Face);
  if (File == Origin && (Face == Target || Wanted.Header == Target))
    return fail(File, "needs it");
  if (Have.contains(Face) && !Wanted.InPlace)
    return fail(File, "needs a header that cannot be included by itself");
  if (!Headers[Face].Standard) {
    // It may lean on what used to come before it.
    bool Leans = false, LeansOnRest = false;
    All.Leaning[Face].forEach([&](NodeId N) {
      bool IsGone = Delayed.contains(N) && !Before.contains(N) &&
                    !All.Firm[Face].contains(N);
      Leans |= IsGone;
      LeansOnRest |= Before.contains(N) || N == Headers.unknown();
    });
    if (Leans || (All.Leaning[Face].contains(Headers.unknown()) &&
                  llvm::any_of(DelayedList, [&](NodeId N) {
                    return Headers[N].IsOpaque && !All.Reach[Face].contains(N);
                  })))
      return fail(File, "needs a header that is not self-contained");
    Wanted.InPlace |= LeansOnRest;
  }
  Wanted.Header = Face;
  Added.push_back(Wanted);
  Have.add(Staying[Face]);
  Have.add(Face);
  return true;
}

/// Whether it matters for its options that \p Early no longer comes at the link
/// \p Index.
bool Cutter::isConfigurationMissed(NodeId File, unsigned Index, NodeId Early) {
  const Node &N = Headers[Early];
  bool IsOfWindows = N.Names && N.Names->ConfiguresWindows;
  if (!N.Configures && !IsOfWindows)
    return false;
  // The first of the system's headers settles which features they all have.
  if (N.Configures && !Have.countShared(All.Foreign))
    return true;
  for (const Link &Later :
       ArrayRef<Link>(Headers[File].Links).drop_front(Index + 1)) {
    if (All.Reach[Later.To].contains(Early)) {
      if (Later.isFirm())
        return false;
      continue;
    }
    Scratch.clear();
    Scratch.add(All.Reach[Later.To]);
    if (Scratch.findShared(N.Configures ? All.Testing : All.Windows, Have) !=
        NoNode)
      return true;
  }
  return false;
}

/// The checks on the headers that no longer come at the link \p Index.
bool Cutter::checkDelay(NodeId File, unsigned Index, const Mix &Kinds) {
  const FileUse &Use = *All.Uses[File];
  ArrayRef<Link> Links = Headers[File].Links;
  if (!Use.IsTraced && (Kinds.Opaque || Kinds.Attaching ||
                        llvm::any_of(Links, [&](const Link &L) {
                          return Delayed.findShared(All.Demanding[L.To],
                                                    Have) != NoNode;
                        })))
    return fail(File, "may need it for the sake of another header");
  for (NodeId Early : DelayedList)
    if (isConfigurationMissed(File, Index, Early))
      return fail(File, "gets its configuration through it");
  if (Use.TestsUnknownEarly && (Kinds.Opaque || Kinds.Posix))
    return fail(File, "tests a macro that it may define");

  // A header that came within `extern "C"` may come again outside it.
  if (Links[Index].Line && Links[Index].Line->InBraces)
    for (const Link &Later : Links.drop_front(Index + 1))
      if (Later.Line && !Later.Line->InBraces &&
          Delayed.findShared(All.Reach[Later.To], Have) != NoNode)
        return fail(File, "gives it C linkage");
  for (const Need &N : Use.EarlyNeeds)
    if (Delayed.contains(N.Header) && !Have.contains(N.Header) &&
        !add({File, Index, N.Header, N.For, NoNode, true}, Delayed))
      return false;
  return true;
}

bool Cutter::repairLeaning(NodeId File, unsigned Index, unsigned Later,
                           const Mix &Kinds) {
  NodeId Header = Headers[File].Links[Later].To;
  const Node &N = Headers[Header];
  if (Have.contains(Header))
    return true;
  // Nobody knows what an unread header expects of those before it.
  bool IsPosix = N.Standard && N.Standard->Of == Family::Posix;
  if (N.IsOpaque || (N.Source && N.Source->System) || IsPosix) {
    bool IsOwn = N.IsOpaque && (N.Configures || !N.Links.empty() ||
                                Header == Headers.unknown());
    auto MayMatter = [&](NodeId D) {
      const Node &Early = Headers[D];
      if (Have.contains(D))
        return false;
      if (Early.Standard)
        return IsPosix ? Early.Standard->Spelling.contains('/')
                       : IsOwn || Early.Standard->Of == Family::Posix ||
                             (Early.Standard->Of == Family::C &&
                              (!Headers[File].Names->IsCxx ||
                               Early.Standard->Spelling == "stdio.h"));
      return Early.IsOpaque || IsOwn ||
             (!IsPosix && Early.Names && !Early.Names->FirstDeclaration &&
              Early.Names->Declarations.size() > 1);
    };
    if (llvm::any_of(DelayedList, MayMatter))
      return fail(File, "has a later include that was not read");
  }

  const NodeSet &Wants = All.Leaning[Header];
  if (Wants.contains(Headers.unknown()) &&
      llvm::any_of(DelayedList, [&](NodeId D) {
        const Node &Early = Headers[D];
        return !Have.contains(D) && !All.Firm[Header].contains(D) &&
               (Early.IsOpaque ||
                (Early.Standard && Early.Standard->Of == Family::Posix));
      }))
    return fail(File, "has a later header that may lean on it");
  for (NodeId Wanted; (Wanted = Delayed.findShared(Wants, Have)) != NoNode;) {
    if (!add({File, Index, Wanted, NoMention, Header, true}, Delayed))
      return false;
    Have.add(Wanted);
  }

  // A standard name that the later header takes for granted may have leaked.
  bool IsSafe = true;
  Wants.forEach([&](NodeId Wanted) {
    const StandardHeader *S = Headers[Wanted].Standard;
    if (!S || !IsSafe || Have.contains(Wanted) || !Kinds.mayLeak(S) ||
        (S->Of == Family::C && !S->Twin && Headers[File].Names->IsCxx))
      return;
    // Every header of the C++ library is built on these.
    if (isAmong(S->Spelling, {"utility", "type_traits", "cstddef", "stddef.h",
                              "initializer_list", "new"}))
      for (StringRef Large :
           {"string", "vector", "memory", "map", "functional"})
        if (NodeId L = Headers.nodeOfStandard(*findStandardHeader(Large));
            Have.contains(L) || All.Firm[Header].contains(L))
          return;
    bool IsEverywhere =
        S->Twin ||
        isAmong(S->Spelling, {"algorithm", "functional", "limits", "map",
                              "memory", "string", "utility", "vector"});
    IsSafe = IsEverywhere && (Kinds.Cxx || Kinds.C)
                 ? add({File, Index, Wanted, NoMention, Header, true}, Delayed,
                       /*MayBeNew=*/true)
                 : fail(File, "has a later header that may lean on it");
  });
  return IsSafe;
}

bool Cutter::repairNeeds(NodeId File, unsigned Index, const NodeSet &Gone) {
  const FileUse &Use = *All.Uses[File];
  auto Add = [&](NodeId Header, MentionId For, bool MayBeNew) {
    if (!add({File, Index, Header, For}, Lost, MayBeNew))
      return false;
    findLeaving(Gone, Lost, LostList);
    return true;
  };
  for (const Need &N : Use.Needs)
    if (Lost.contains(N.Header) &&
        (!Add(N.Header, N.For, false) ||
         (Lost.contains(N.Header) && !fail(File, "needs it"))))
      return false;

  Mix Kinds = mixOf(LostList);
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
    auto ComesInBranch = [&](NodeId N) {
      return llvm::any_of(Headers[File].Links, [&](const Link &L) {
        return &L != &Headers[File].Links[Index] && All.Reach[L.To].contains(N);
      });
    };
    if (Leaving == Options.end() &&
        (!C.MayLeak || !Kinds.mayLeak(Best) ||
         (C.IsConditional && llvm::any_of(Options, ComesInBranch))))
      continue;
    // With no standard header in sight, the file may be freestanding.
    bool MayAdd = C.MayAdd && C.MayLeak && (Kinds.Cxx || Kinds.C || IsOfCxx);
    if (!MayAdd && Leaving == Options.end())
      return fail(File, "has a name that may come through it");
    if (!Add(MayAdd ? Options[0] : *Leaving, C.For, MayAdd))
      return false;
  }
  return true;
}

/// The checks on the headers that leave for good.
bool Cutter::checkLoss(NodeId File) {
  const FileUse &Use = *All.Uses[File];
  Mix Kinds = mixOf(LostList);
  bool HasUnknown = !Use.Unexplained.empty();
  if (((Kinds.Opaque || Kinds.Generating) && HasUnknown) ||
      ((Kinds.Opaque || Kinds.Posix) && Use.TestsUnknown) ||
      (Kinds.Open && Use.LacksLibrary) || (Kinds.Cxx && Use.LacksStandard))
    return fail(File, "has a name that may come through it");
  for (NodeId N : LostList) {
    const FileNames *Names = Headers[N].Names;
    if (Names && !Headers[N].Source->System &&
        (Names->HasEffect || !Names->Followed || Names->UsesModules))
      return fail(File,
                  "gets a header through it that acts without being named");
    // Where a declaration was misread, its name is unexplained there too.
    if (HasUnknown && All.Uses[N] &&
        llvm::any_of(All.Uses[N]->Strange, [&](NameHash Name) {
          return std::binary_search(Use.Unexplained.begin(),
                                    Use.Unexplained.end(), Name);
        }))
      return fail(File, "has a name that may come through it");
  }
  return true;
}

} // namespace inclint::uses
