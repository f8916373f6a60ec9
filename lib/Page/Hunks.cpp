#include "Page/Hunks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/SourceText.h"
#include "Fix/FixRound.h"
#include "Report/SourceCache.h"

namespace inclint {
namespace {

constexpr uint32_t ContextLines = 2;

/// Without their ends, of whatever kind.
std::vector<StringRef> linesIn(StringRef Text) {
  std::vector<StringRef> All;
  for (LineTable Lines(Text); Lines.lineStart(All.size() + 1) < Text.size();)
    All.push_back(Lines.line(All.size() + 1));
  return All;
}

/// \p Fixes are near each other in the file of \p Lines, and in order.
Hunk makeHunk(ArrayRef<const Fix *> Fixes, LineTable &Lines) {
  auto At = [&](uint32_t Line, uint32_t Column) {
    StringRef Text = Lines.line(Line);
    return Text.drop_front(std::min<size_t>(Column - 1, Text.size())).data();
  };
  auto Between = [](const char *Begin, const char *End) {
    return StringRef(Begin, std::max(Begin, End) - Begin);
  };
  uint32_t First =
      std::max(Fixes[0]->Loc.Line, ContextLines + 1) - ContextLines;
  const char *Begin = At(First, 1), *Next = Begin,
             *End = At(Fixes.back()->EndLine + ContextLines + 1, 1);
  std::string Edited;
  for (const Fix *F : Fixes) {
    Edited += (Between(Next, At(F->Loc.Line, F->Loc.Column)) + F->Text).str();
    Next = At(F->EndLine, F->EndColumn);
  }
  Edited += Between(Next, End);

  std::vector<StringRef> Old = linesIn(Between(Begin, End)),
                         New = linesIn(Edited);
  Hunk Result{Fixes[0]->Loc.File, First, {}};
  auto Add = [&](char Mark, ArrayRef<StringRef> All, size_t From, size_t To) {
    for (StringRef Line : All.slice(From, To - From)) {
      // Only a line that stays is cut short.
      bool IsWhole = Mark != ' ' && Line.size() > Snippet::Longest;
      Result.Lines.push_back(Mark +
                             (IsWhole ? Line.str() : Snippet(Line, {}).Text));
    }
  };
  size_t Done = 0;
  for (const LineChange &Change : diffLines(Old, New)) {
    Add(' ', Old, Done, Change.OldBegin);
    Add('-', Old, Change.OldBegin, Done = Change.OldEnd);
    Add('+', New, Change.NewBegin, Change.NewEnd);
  }
  Add(' ', Old, Done, std::min(Old.size(), Done + ContextLines));
  return Result;
}

} // namespace

std::vector<Hunk> findHunks(ArrayRef<Fix> Fixes, SourceCache &Sources) {
  std::vector<const Fix *> All = inTextOrder(Fixes);
  std::stable_partition(All.begin(), All.end(), [&](const Fix *F) {
    return F->Loc.File == Fixes[0].Loc.File;
  });
  auto AreApart = [](const Fix *A, const Fix *B) {
    return A->Loc.File != B->Loc.File ||
           B->Loc.Line > A->EndLine + 2 * ContextLines;
  };
  std::vector<Hunk> Hunks;
  for (ArrayRef<const Fix *> Rest = All, Near; !Rest.empty();
       Rest = Rest.drop_front(Near.size())) {
    Near =
        Rest.take_front(std::adjacent_find(Rest.begin(), Rest.end(), AreApart) -
                        Rest.begin() + 1);
    LineTable *Lines = Sources.linesOf(Near[0]->Loc.File);
    // A part of an edit would mislead.
    if (!Lines)
      return {};
    Hunks.push_back(makeHunk(Near, *Lines));
  }
  return Hunks;
}

} // namespace inclint
