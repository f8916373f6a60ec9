// The steps of the proof that concern headers whose text is not at hand: those
// of the table, and those that were not read at all.

#include "Basic/LLVM.h"
#include "Basic/StandardHeaders.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/Dependences.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Precedents.h"
#include "Uses/Proof.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

/// A standard header also stands for those that it brings on some system.
void Proof::checkLeaks(Part P, const NodeSet &Others, bool IsSure) {
  if (MovedStandard.empty() && !MovedParts.contains(P))
    return;
  NodeId Reader = nodeOfPart(P);
  Others.forEach([&](Part Q) {
    NodeId Wanted = nodeOfPart(Q);
    if (!Headers[Wanted].Standard || Sure.contains(Wanted) ||
        (!IsSure && Lately.contains(Q)))
      return;
    // What a header of C++ brings differs with the library, so one that stays
    // and is known to bring it is as good as one that goes.
    auto Brings = [&](NodeId N) {
      const StandardHeader *S = Headers[N].Standard;
      return S && S->Of == Family::Cxx &&
             Headers[Wanted].Standard->Of != Family::Cxx &&
             All.mayLeak(N, Wanted);
    };
    bool IsHeader = Reader != Now->File;
    auto StaysAnyway = [&](NodeId Leaker) {
      if (IsHeader && All.Firm[Reader].contains(Leaker))
        return true;
      // A file that only some platform reads shows what it can do without.
      if (!IsSure && All.Orders.of(Reader).doesWithout(Leaker))
        return true;
      return Brings(Leaker) && (Sure.anyIn(All.Standard, Brings) ||
                                (IsHeader && All.Firm[Reader].anyOf(Brings)));
    };
    for (NodeId N : MovedStandard)
      if (States[N].IsPending && came(bodyOf(N), P) && All.mayLeak(N, Wanted) &&
          !StaysAnyway(N))
        object("would read % without % before it", Reader, N);
    if (!MovedParts.contains(P) || Headers[Wanted].Standard->IsHidden)
      return;
    Part Early = Since.findIn(All.StandardParts, [&](Part R) {
      return came(P, R) && All.mayLeak(nodeOfPart(R), Wanted) &&
             !All.Firm[Reader].contains(nodeOfPart(R));
    });
    if (Early != NoNode)
      object("would read % after %, which may change it", Reader,
             nodeOfPart(Early));
  });
}

/// Whether the edit makes \p Mover go before \p Other, and not after it.
bool Proof::goesFirst(NodeId Mover, NodeId Other) const {
  return came(bodyOf(Other), bodyOf(Mover)) != Now->Adds;
}

/// Whether some unit reads \p A and \p B as the edit has them.
bool Proof::hasPrecedent(NodeId A, NodeId B) const {
  const Precedents::Neighbours &Of = All.Orders.of(A);
  return (goesFirst(B, A) ? Of.Before : Of.After).contains(B);
}

/// A macro may set an option of the standard header \p P, or spoil its text.
void Proof::checkStandard(Part P, const Frame &F) {
  if (Headers[F.At].Standard->IsHidden) {
    if (Headers.isLibraryCore(F.At))
      checkOrder(P, F, All.Depends->Options, [](NodeId) { return true; });
    return;
  }
  auto IsNew = [&](NodeId Definer) {
    return Definer == Now->File ||
           (!All.Reach[Definer].contains(F.At) && !hasPrecedent(Definer, F.At));
  };
  // A header that loses an option may lose names. One that gains it only has to
  // compile.
  checkOrder(P, F, All.Depends->Options, [&](NodeId Definer) {
    return goesFirst(F.At, Definer) || IsNew(Definer);
  });
  checkOrder(P, F, All.Depends->Fallbacks, IsNew);
  checkOrder(P, F, All.Depends->Spoiling, [](NodeId) { return true; });
  // What a pending header brought unseen may now come after a macro.
  if (Part Q = Since.findIn(All.Depends->Spoiling, [](Part) { return true; });
      Q != NoNode)
    for (NodeId Early : MovedStandard)
      if (States[Early].IsPending && came(bodyOf(Early), Q) &&
          All.mayLeak(Early, F.At))
        object("would read % after %, which may change it", F.At,
               nodeOfPart(Q));
}

static bool isOfNetwork(const StandardHeader &S) {
  return startsWith(S.Spelling, "net") || startsWith(S.Spelling, "arpa/") ||
         S.Spelling == "sys/socket.h" || S.Spelling == "sys/un.h" ||
         S.Spelling == "ifaddrs.h";
}

/// Whether \p S has nothing that the prototypes of a library could need.
static bool hasNoTypes(const StandardHeader &S) {
  return S.Spelling == "assert.h" || S.Spelling == "ctype.h" ||
         S.Spelling == "errno.h" || S.Spelling == "float.h" ||
         S.Spelling == "math.h";
}

/// Whether \p Later, which is of the system or was not read, may count on its
/// users to include \p Early first.
bool Proof::mayExpect(NodeId Later, NodeId Early) const {
  const Node &N = Headers[Later];
  const StandardHeader *S = Headers[Early].Standard;
  if (N.Standard) // The order that the BSDs ask for.
    return S && !Now->Adds && isOfNetwork(*N.Standard) &&
           (S->Spelling == "sys/types.h" || S->Spelling == "sys/socket.h" ||
            S->Spelling == "netinet/in.h");
  // A library may test any macro, and no error shows that it missed one.
  bool IsOfPlatform = !N.isLibrary() && !N.Configures;
  bool Defines =
      N.IsOpaque && (IsOfPlatform ? All.Depends->PlatformOptions.contains(Early)
                     : N.IsOptional ? All.Depends->Switching.contains(Early)
                                    : definesMacros(Early));
  if (Defines && (N.Spelling.empty() || !N.IsOptional || !N.isLibrary()) &&
      !N.Configures)
    return true;
  // One of the project's may lean on anything, and a library may leave a header
  // of C to its users.
  bool IsOwn =
      N.IsOpaque && (N.Configures || !N.Links.empty() || N.Spelling.empty());
  bool IsOfC = S && !S->IsHidden && !(N.IsOptional && hasNoTypes(*S)) &&
               (S->Of == Family::Posix ||
                (S->Of == Family::C && (!Headers[Now->File].Names->IsCxx ||
                                        S->Spelling == "stdio.h")));
  if (Now->Adds)
    return (Defines || (IsOwn && !S)) &&
           !All.Orders.of(Later).Before.contains(Early);
  return (Defines || IsOwn || IsOfC) &&
         !All.Orders.of(Later).doesWithout(Early);
}

static bool hasWindowsMacro(const FileNames &Names) {
  return Names.DefinesWindowsMacro ||
         llvm::any_of(Names.Mentions, [&](const Mention &M) {
           StringRef Word = Names.spelling(&M - Names.Mentions.data());
           return Word[0] == '_'
                      ? M.is(Mention::Tested) && M.is(Mention::Certain) &&
                            !isPredefinedMacro(M.Name)
                      : mayBeWindowsMacro(Word);
         });
}

/// Whether it may matter on which side of \p Unread the header \p Other is
/// read, for the sake of the macros that the first may define.
bool Proof::maySee(NodeId Other, NodeId Unread) const {
  const Node &U = Headers[Unread], &N = Headers[Other];
  if (Unread == Headers.unknown() || Other == Headers.unknown())
    return true;
  // The build's options are the same in all units.
  if (N.IsOpaque)
    return !N.Configures || !N.Links.empty() || U.isLibrary() || U.Configures ||
           !hasPrecedent(Unread, Other);
  // The first of the system's headers settles the options of all.
  if (N.Standard && N.Standard->IsHidden)
    return !U.isLibrary() && Headers.isLibraryCore(Other) &&
           (U.Configures ||
            (Other == Headers.libraryCores()[0] && !goesFirst(Other, Unread) &&
             !Lately.contains(bodyOf(Unread))));
  // A platform's own headers leave its standard ones alone. Within one include,
  // the two are in the order that its authors chose.
  if (N.Standard && (U.IsOptional || goesFirst(Other, Unread) ||
                     Lately.contains(bodyOf(Unread))))
    return false;
  // Only the platform's own headers are known to rename what others declare.
  if (U.IsOptional && U.isLibrary() && goesFirst(Other, Unread))
    return false;
  if (N.Names && isStandardHeader(U.Spelling) && !hasWindowsMacro(*N.Names))
    return false;
  const FileUse *Use = All.Uses[Other].get();
  if (Use && Use->TestsUnknown && (U.Configures || !U.IsOptional))
    return true;
  return !hasPrecedent(Unread, Other);
}

/// Whether \p Reader has code, a macro or a test above the include that is sure
/// to bring \p Unread. The `#ifdef` around a uniform include is no such test.
bool Proof::hasTextAbove(NodeId Reader, NodeId Unread) const {
  const Node &N = Headers[Reader];
  const Link *Bringer =
      llvm::find_if(ArrayRef<Link>(N.Links), [&](const Link &L) {
        return L.Line && L.isFirm() && All.Firm[L.To].contains(Unread);
      });
  if (Bringer == ArrayRef<Link>(N.Links).end())
    return false;
  const IncludeLine &Line = *Bringer->Line;
  auto IsSwitch = [&](const Mention &M) {
    return llvm::any_of(N.Links, [&](const Link &L) {
      return L.IsUniform && L.Line && L.Line->BranchBegin == M.Line;
    });
  };
  auto IsTest = [&](const Mention &M) {
    return M.is(Mention::Tested) && M.Line < Line.Line &&
           !isPredefinedMacro(M.Name) && !IsSwitch(M) &&
           M.Name != hashName(N.Source->Facts->HeaderGuard.Macro);
  };
  return std::any_of(N.Names->Includes.data(), &Line + 1,
                     [](const IncludeLine &L) { return L.AfterMacro; }) ||
         ((Line.CodeBefore && !Line.InBraces) ||
          llvm::any_of(N.Names->Mentions, IsTest));
}

void Proof::checkUnread(Part P, const Frame &F) {
  const Node &N = Headers[F.At];
  if (N.isIntrinsic())
    return;
  if (N.IsOpaque || (N.Source && N.Source->System) ||
      (N.Standard && N.Standard->Of == Family::Posix))
    for (NodeId Early : MovedInOrder)
      if (States[Early].IsPending && Early != F.At &&
          (came(bodyOf(Early), P) ||
           (N.IsOpaque && came(headOf(Early), P) &&
            All.Depends->Defining.contains(headOf(Early)))) &&
          (F.IsSure || !Lately.contains(bodyOf(Early))) &&
          !All.Firm[F.At].contains(Early) && mayExpect(F.At, Early))
        return object(
            N.IsOpaque ? "includes % later, which was not read, and may need %"
                       : "includes % later, which some system may "
                         "want after %",
            F.At, Early);
  if (N.IsOpaque && MovedParts.contains(P) && Since.contains(headOf(Now->File)))
    return object("defines a macro that % may test", F.At);
  checkOrder(P, F, All.UnreadParts, [&](NodeId Unread) {
    return maySee(F.At, Unread) ||
           (!Headers[Unread].IsOptional && !Headers[Unread].Configures &&
            (Headers[Unread].isLibrary()
                 ? definesMacros(F.At)
                 : All.Depends->PlatformOptions.contains(F.At)));
  });
}

} // namespace inclint::uses
