// Spelling/Slots says where a new include looks right. It goes to the first of
// those places that is safe.

#include "Uses/Placement.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceLine.h"
#include "Basic/SourceText.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Parse/SourceLines.h"
#include "Spelling/Conventions.h"
#include "Spelling/Habits.h"
#include "Spelling/Slots.h"
#include "System/Parallel.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {
namespace {

using LineKind = SourceLine::Kind;

/// The place in \p Lines of the one that holds the physical \p Line.
size_t indexOfLine(ArrayRef<SourceLine> Lines, uint32_t Line) {
  return llvm::partition_point(
             Lines, [&](const SourceLine &L) { return L.Last < Line; }) -
         Lines.begin();
}

/// Where the first include of a file goes: after its guard and its banner.
size_t findFirstPlace(ArrayRef<SourceLine> Lines, uint32_t PreambleEnd) {
  size_t Place = indexOfLine(Lines, PreambleEnd + 1);
  bool IsAtTop = true;
  auto IsBanner = [&](size_t I) {
    return IsAtTop && Lines[I].is(LineKind::Comment) &&
           (I + 1 == Lines.size() || Lines[I + 1].is(LineKind::Blank) ||
            (!I && (Lines[I].Text.contains_insensitive("copyright") ||
                    Lines[I].Text.contains_insensitive("licen"))));
  };
  while (Place < Lines.size() &&
         (Lines[Place].is(LineKind::Blank) || IsBanner(Place)))
    IsAtTop &= !Lines[Place++].is(LineKind::Blank) || !PreambleEnd;
  return Place;
}

/// The lines above which an include is read whenever the line \p Anchor is, and
/// before the same code. None is above a macro, or above the line \p Floor.
/// None is below a comment that no include follows. Those from \p PastMacro on
/// are below a macro that follows the anchor.
std::vector<size_t> findPlaces(ArrayRef<SourceLine> Lines, size_t Anchor,
                               size_t Floor, size_t &PastMacro) {
  std::vector<size_t> Places;
  int Depth = 0;
  for (size_t I = Anchor; I >= Floor && Depth >= 0; --I) {
    if (!Depth)
      Places.push_back(I);
    if (!I || Lines[I - 1].is(LineKind::Code, LineKind::Directive) ||
        (!Depth && Lines[I - 1].is(LineKind::Else)))
      break;
    Depth += Lines[I - 1].is(LineKind::Endif) - Lines[I - 1].is(LineKind::If);
  }
  Depth = 0;
  size_t Sure = 0;
  bool InComments = false;
  for (size_t I = Anchor + 1; Depth >= 0; ++I) {
    if (!Depth)
      Places.push_back(I);
    if (!InComments)
      Sure = Places.size();
    if (I == Lines.size() || Lines[I].is(LineKind::Code) ||
        (!Depth && Lines[I].is(LineKind::Else)))
      break;
    if (!Lines[I].is(LineKind::Blank))
      InComments = Lines[I].is(LineKind::Comment);
    if (Lines[I].is(LineKind::Directive))
      PastMacro = std::min(PastMacro, I + 1);
    Depth += Lines[I].is(LineKind::If) - Lines[I].is(LineKind::Endif);
  }
  Places.resize(Sure);
  return Places;
}

/// Whether \p Source is named as the test of \p Header.
bool isTestOf(StringRef Source, StringRef Header) {
  StringRef Stem = baseName(Source).split('.').first,
            Subject = baseName(Header).split('.').first;
  return (Stem.consume_front(Subject) || Stem.consume_back(Subject)) &&
         Stem.contains_insensitive("test") &&
         Stem.size() <= strlen("_unittest");
}

/// Fills in the kinds and the leading lines of \p Layout. Returns how many of
/// its lines must stay above an include that now comes with the link \p At.
size_t describeIncludes(const UseFacts &All, NodeId File, unsigned At,
                        IncludeLayout &Layout) {
  const HeaderGraph &Headers = All.Headers;
  const Node &Self = Headers[File];
  ArrayRef<SourceLine> Lines = Layout.Lines;
  size_t Floor = findFirstPlace(Lines, Self.Names->PreambleEnd), Others = 0;
  bool HasStandard = false;
  std::vector<NodeId> Built;
  All.Configuring.forEach([&](NodeId N) {
    if (const Node &H = Headers[N];
        H.Names &&
        (H.Names->IsConfigured || H.Source->WrittenBy == Origin::Generated))
      Built.push_back(N);
  });
  for (const Link &L : Self.Links) {
    size_t I = L.Line ? indexOfLine(Lines, L.Line->Line) : Lines.size();
    if (I == Lines.size() || Lines[I].Name.empty())
      continue;
    const Node &To = Headers[L.To];
    Layout.Kinds[I] =
        kindOfHeader(Headers.Graph, Lines[I].Name, Headers.fileOf(L.To));
    bool IsOwn =
        L.Line->Associated || Headers.isOwnHeader(File, L.To) ||
        (!Others && To.isOwn() && isTestOf(Self.Source->Path, To.Source->Path));
    bool Prepares = L.Line->Line <= Self.Source->PrecompiledEnd ||
                    (!Others && !IsOwn && L.Edge && mustComeFirst(*L.Edge));
    // Another build's configuration may have options that the proof never saw.
    size_t Unseen = Built.size();
    llvm::erase_if(Built,
                   [&](NodeId N) { return All.Reach[L.To].contains(N); });
    bool BringsOptions = Built.size() < Unseen;
    if ((Prepares || BringsOptions || (To.Configures && !Others)) &&
        &L <= &Self.Links[At])
      Floor = I + 1;
    // An own header that is sorted in among the others leads nothing.
    bool IsAlone =
        (!I || !Lines[I - 1].is(LineKind::Include)) &&
        (I + 1 == Lines.size() || !Lines[I + 1].is(LineKind::Include));
    if (Prepares ||
        (!Others &&
         (All.Rules->isPrelude(L.To) || (To.Configures && IsAlone))) ||
        (IsOwn && !HasStandard && (!Others || IsAlone)))
      Layout.Leading = I + 1;
    else
      Others += !L.Line->Keep && !L.Line->isConditional();
    HasStandard |= To.Standard && !L.Line->isConditional();
  }
  return Floor;
}

} // namespace

bool leansOnLinks(const UseFacts &All, NodeId File, NodeId Header, unsigned To,
                  unsigned At) {
  ArrayRef<Link> Links = All.Headers[File].Links;
  return All.prerequisites(File, Header).anyOf([&](NodeId N) {
    // What is not known may come from anywhere, and a standard name may leak.
    bool MayCome = N == All.Headers.unknown() || All.Headers[N].Standard;
    for (unsigned I = 0; I <= At; ++I)
      if (I >= To)
        MayCome |= All.Reach[Links[I].To].contains(N);
      else if (N != All.Headers.unknown() && Links[I].covers(Links[At]) &&
               !All.mayGo(File, I) && All.Lasting[Links[I].To].contains(N))
        return false;
    return MayCome;
  });
}

std::optional<Edit> placeInclude(const UseFacts &All, NodeId File,
                                 std::optional<unsigned> At, NodeId Header,
                                 StringRef Spelling,
                                 function_ref<bool(const Position &)> IsSafe) {
  const HeaderGraph &Headers = All.Headers;
  const Node &N = Headers[File];
  thread_local PerThread<SourceText> Kept;
  SourceText &Text = Kept.get();
  if (!Headers.textOf(File, Text))
    return std::nullopt;
  uint32_t After = At ? N.Links[*At].Line->LastLine : N.Names->PreambleEnd;
  std::vector<SourceLine> Lines = readLines(Text.text(), After);
  IncludeLayout Layout{N.Source->Path,
                       Lines,
                       std::vector<HeaderKind>(Lines.size()),
                       0,
                       Headers.Around.FormatOf(N.Source->Path),
                       All.habits()};
  size_t Anchor = At ? indexOfLine(Lines, After) : Lines.size(),
         PastMacro = ~size_t(0);
  std::vector<size_t> Places;
  if (!At)
    Places = {findFirstPlace(Lines, After)};
  else if (Anchor < Lines.size() && Lines[Anchor].is(LineKind::Include))
    Places = findPlaces(Lines, Anchor, describeIncludes(All, File, *At, Layout),
                        PastMacro);
  std::vector<Slot> Slots = rankSlots(
      Layout, Places, Anchor, Spelling,
      kindOfHeader(Headers.Graph, Spelling, Headers.fileOf(Header)),
      N.Source->Kind == FileKind::Source && Headers.isOwnHeader(File, Header));

  // Each answer may take a proof. Beyond a place that is refused, none is
  // asked for.
  constexpr size_t MostRefusals = 4;
  size_t Refusals = 0, Lowest = 0, Highest = Lines.size();
  for (Slot &S : Slots) {
    Position P;
    P.Line = S.Above ? Lines[S.Above - 1].Last + 1 : 1;
    P.IsNext = !At || S.Above == Anchor + 1;
    P.IsPastMacro = S.Above >= PastMacro;
    P.IsExported = S.Above && Lines[S.Above - 1].IsExported;
    P.Above = llvm::find_if(N.Links,
                            [&](const Link &L) {
                              return L.Line && L.Line->Line >= P.Line;
                            }) -
              N.Links.begin();
    if (!P.IsNext && !Lines[Anchor].IsExported &&
        (Refusals >= MostRefusals || S.Above < Lowest || S.Above > Highest))
      continue;
    if (IsSafe(P)) {
      Edit Result{Edit::Kind::InsertLines,
                  {N.Source->Path, {P.Line, 1, 0}},
                  "",
                  std::move(S.Text)};
      Result.Rank = std::move(S.Rank);
      Result.IsUnstable = !S.IsStable;
      Result.IsMisplaced = S.Above != Slots[0].Above;
      return Result;
    }
    ++Refusals;
    if (S.Above <= Anchor)
      Lowest = S.Above + 1;
    else if (!P.IsNext && !P.IsExported)
      Highest = S.Above - 1;
  }
  if (!Slots.empty() || !IsSafe({At ? *At + 1 : 0, After + 1, /*IsNext=*/true}))
    return std::nullopt;
  return Edit{Edit::Kind::InsertLines,
              {N.Source->Path, {After + 1, 1, 0}},
              "",
              ("#include " + Spelling).str()};
}

} // namespace inclint::uses
