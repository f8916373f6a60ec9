#include "Uses/Removal.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Names/FileNames.h"
#include "Uses/Cutter.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Placement.h"
#include "Uses/Proof.h"
#include "Uses/Resolution.h"
#include "Uses/Supplements.h"
#include "Uses/Uses.h"

namespace inclint::uses {

static bool isSameLine(const Addition &A, const Addition &B) {
  return A.In == B.In && A.At == B.At && A.Header == B.Header;
}

std::string explainFailure(const UseFacts &All, const Cutter &Cut) {
  auto NameOf = [&](NodeId Id) {
    const Node &N = All.Headers[Id];
    if (Id == All.Headers.unknown() || (N.Standard && N.Standard->IsHidden))
      return std::string(N.Standard ? "a standard header" : "a header");
    return quote(N.Source     ? baseName(N.Source->Path)
                 : N.Standard ? N.Standard->Spelling
                              : N.Spelling);
  };
  const Objection &Failure = Cut.Failure;
  auto [Start, Rest] = StringRef(Failure.Why).split('%');
  auto [Middle, End] = Rest.split('%');
  std::string Why = Start.str();
  if (Start.size() < Failure.Why.size())
    Why += Failure.Header != NoNode
               ? NameOf(Failure.Header)
               : quote(All.Headers[Cut.Obstacle].Names->fullSpelling(
                     Cut.Doubtful));
  Why += Middle;
  if (Middle.size() < Rest.size())
    Why += NameOf(Failure.Other) + End.str();
  return NameOf(Cut.Obstacle) + " " + Why;
}

/// The edit for \p A, which is one of \p Others. The cut was proved with all of
/// them right after their links, the standard headers first.
static std::optional<Edit> placeAddition(const UseFacts &All, Proof &Prover,
                                         const Addition &A,
                                         ArrayRef<Addition> Others,
                                         StringRef Spelling) {
  bool IsUrgent = false, IsFixed = false, GoesFirst = false;
  for (const Addition &Same : Others) {
    if (!isSameLine(Same, A) || !Same.InPlace)
      continue;
    IsUrgent = true;
    IsFixed |= Same.For == NoMention && Same.Later == NoNode;
    GoesFirst |= llvm::any_of(Others, [&](const Addition &Leaning) {
      return Leaning.In == A.In && Leaning.Header == Same.Later;
    });
  }
  GoesFirst &= All.Headers[A.Header].Standard != nullptr;
  bool IsNext = false;
  std::optional<Edit> Result =
      placeInclude(All, A.In, A.At, A.Header, Spelling, [&](const Position &P) {
        IsNext = P.IsNext;
        if (P.IsNext || P.IsPastMacro ||
            (IsFixed && (P.Above > A.At || !All.Headers[A.Header].Standard)))
          return P.IsNext;
        if (P.Above == A.At + 1)
          return !GoesFirst;
        return (P.Above > A.At
                    ? !IsUrgent
                    : !leansOnLinks(All, A.In, A.Header, P.Above, A.At)) &&
               Prover.mayPlace(A.In, A.Header, A.At, P.Above);
      });
  if (Result && Result->Rank && GoesFirst && IsNext) {
    Result->Rank = LineRank();
    Result->IsMisplaced = true;
  }
  return Result;
}

Advice finishRemoval(const UseFacts &All, Cutter &Cut, NodeId File,
                     unsigned Index, size_t MostIncluders,
                     size_t MostRestored) {
  const HeaderGraph &Headers = All.Headers;
  const Link &Removed = Headers[File].Links[Index];
  Advice Result;
  std::vector<MissingInclude> Supplements;
  if (!All.IsWholeProject && Headers[File].Source->Kind != FileKind::Source) {
    Result.Reason = "the files that include this one were not all read";
  } else if (!Cut.spread(MostIncluders, MostRestored)) {
    Result.Reason = explainFailure(All, Cut);
    Result.WantsMore = Cut.GaveUp;
    if (Cut.Through && Cut.Through->Edge && Cut.Through->Edge->isWritten())
      Result.Obstacle = Headers.Graph.locationOf(*Cut.Through->Edge);
  } else if (Cut.isTogether()) {
    Supplements = supplementHeaders(All, Cut, MostIncluders, MostRestored);
  }

  bool Moves = false;
  Result.Edits.push_back({Edit::Kind::RemoveDirective,
                          Headers.Graph.locationOf(*Removed.Edge),
                          Removed.Edge->Spelling.str()});
  std::vector<Addition> Additions = Cut.additions();
  for (const Addition &A : Additions) {
    if (A.In != File && !Result.Reason.empty())
      break;
    ArrayRef<Addition> InFile =
        ArrayRef<Addition>(Additions)
            .drop_while([&](const Addition &B) { return B.In != A.In; })
            .take_while([&](const Addition &B) { return B.In == A.In; });
    if (std::any_of(InFile.begin(), &A,
                    [&](const Addition &B) { return isSameLine(A, B); }))
      continue;
    AddedInclude Added{Headers.fileOf(A.In), fileReadAs(Headers, A.Header),
                       spellInclude(All, A.In, A.Header)};
    if (Added.Spelling.empty()) {
      Result.Reason = "no spelling of a header that is needed is sure to work";
      break;
    }
    if (A.For != NoMention)
      Added.Because = All.nameOf(A.In, A.For);
    else if (A.Later != NoNode)
      Added.For = Headers.fileOf(A.Later);
    if (Result.Reason.empty())
      Result.Reason = All.habits().whyNot(Added.Spelling).str();
    if (Result.Reason.empty()) {
      if (auto Line = placeAddition(All, Cut.Prover, A, InFile, Added.Spelling))
        Result.Edits.push_back(std::move(*Line));
      else
        Result.Reason = "a file that needs a new include cannot be read again";
    }
    Result.Added.push_back(std::move(Added));
    Moves |= A.In != File && A.Header == Removed.To &&
             Headers[A.In].Source->Kind == FileKind::Source &&
             Headers.isOwnHeader(A.In, File);
  }
  for (MissingInclude &Missing : Supplements) {
    Result.Edits.push_back(std::move(*Missing.Insertion));
    Result.Added.push_back(std::move(Missing.Wanted));
  }
  if (!Result.Reason.empty())
    Result.Edits.clear();
  else
    Result.What = Moves ? Advice::Action::MoveToSource : Advice::Action::Remove;
  return Result;
}

/// The names of the namespaces around \p Scope, outermost first, if all of them
/// are plain.
static std::optional<SmallVector<StringRef, 4>> pathOf(const FileNames &Names,
                                                       uint16_t Scope) {
  SmallVector<StringRef, 4> Path;
  for (; Scope; Scope = Names.Namespaces[Scope].Outer) {
    const Namespace &N = Names.Namespaces[Scope];
    if (N.IsInline || N.Name == NoMention)
      return std::nullopt;
    Path.insert(Path.begin(), Names.spelling(N.Name));
  }
  return Path;
}

std::optional<ForwardDeclarations> declareForwards(const UseFacts &All,
                                                   NodeId File, unsigned Index,
                                                   ArrayRef<Match> Uses) {
  const Node &N = All.Headers[File];
  const FileNames &Own = *N.Names;
  const IncludeLine &Cut = *N.Links[Index].Line;
  uint32_t AfterIncludes = Cut.LastLine;
  for (const IncludeLine &Line : Own.Includes)
    if (Line.CodeBefore == Cut.CodeBefore &&
        Line.BranchBegin == Cut.BranchBegin)
      AfterIncludes = std::max(AfterIncludes, Line.LastLine);

  ForwardDeclarations Result;
  for (const Match &S : Uses) {
    if (S.IsDeep || !S.Of || S.Of->is(Declaration::Member) ||
        !S.Of->is(Declaration::Class | Declaration::Struct) ||
        !All.Headers[S.Header].isOwn() || Cut.InBraces)
      return std::nullopt;
    const FileNames &Theirs = *All.Headers[S.Header].Names;
    const Mention &M = Own.Mentions[S.For];
    auto Path = pathOf(Theirs, S.Of->Scope);
    // A namespace may be a macro, which the file then must have.
    if (!Path || Theirs.HidesScopes || llvm::any_of(*Path, [&](StringRef Name) {
          NameHash Hash = hashName(Name);
          return Name.upper() == Name &&
                 llvm::none_of(Own.Mentions, [&](const Mention &O) {
                   return O.Name == Hash;
                 });
        }))
      return std::nullopt;
    if (llvm::any_of(Own.NoForwards, [&](StringRef Name) {
          return Name.substr(Name.rfind(':') + 1) == Own.spelling(S.For);
        }))
      return std::nullopt;
    std::string Text = ((S.Of->is(Declaration::Class) ? "class " : "struct ") +
                        Own.spelling(S.For) + ";")
                           .str();
    if (llvm::is_contained(Result.Names, M.Name))
      continue;
    Result.Names.push_back(M.Name);
    bool IsDeclared = llvm::any_of(Own.Declarations, [&](const Declaration &D) {
      return D.Name == M.Name && D.What == Declaration::Kind::Forward &&
             !D.is(Declaration::Member) && D.Line <= M.Line &&
             pathOf(Own, D.Scope) == Path;
    });
    if (IsDeclared)
      continue;
    uint32_t Line = 0;
    for (size_t Scope = 1; Scope < Own.Namespaces.size() && !Line; ++Scope)
      if (uint32_t Open = Own.Namespaces[Scope].Line;
          Open > Cut.Line && Open < M.Line && !Own.HidesScopes &&
          pathOf(Own, Scope) == Path)
        Line = Open;
    if (!Line)
      for (StringRef Name : llvm::reverse(*Path)) {
        Text = ("namespace " + Name + " { " + Text + " }").str();
        Result.Names.push_back(hashName(Name));
      }
    Result.Spellings.push_back(Own.spelling(S.For).str());
    Result.Edits.push_back(
        {Edit::Kind::InsertLines,
         {N.Source->Path, {(Line ? Line : AfterIncludes) + 1, 1, 0}},
         "",
         Text});
  }
  return Result;
}

} // namespace inclint::uses
