

#include "Page/RowWriter.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Fix/FixRound.h"
#include "Report/SourceCache.h"

namespace inclint {
namespace {

constexpr uint32_t ContextLines = 2;

/// \p Fixes are near each other in the file of \p Lines, and in order.
void writeHunk(ArrayRef<const Fix *> Fixes, LineTable &Lines, RowWriter &Page) {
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

  std::vector<StringRef> Old = splitBareLines(Between(Begin, End)),
                         New = splitBareLines(Edited);
  Page.numbers(
      {Page.intern(Page.Report.Paths.display(Fixes[0]->Loc.File)), First});
  auto Add = [&](char Mark, ArrayRef<StringRef> All, size_t From, size_t To) {
    for (StringRef Line : All.slice(From, To - From)) {
      // Only a line that stays is cut short.
      bool IsWhole = Mark != ' ' && Line.size() > Snippet::Longest;
      Page.index(
          Page.intern(Mark + (IsWhole ? Line.str() : Snippet(Line, {}).Text)));
    }
  };
  size_t Done = 0;
  for (const LineChange &Change : diffLines(Old, New)) {
    Add(' ', Old, Done, Change.OldBegin);
    Add('-', Old, Change.OldBegin, Done = Change.OldEnd);
    Add('+', New, Change.NewBegin, Change.NewEnd);
  }
  Add(' ', Old, Done, std::min(Old.size(), Done + ContextLines));
}

} // namespace

void RowWriter::writeHunks(ArrayRef<Fix> Fixes) {
  // A part of an edit would mislead.
  if (!llvm::all_of(Fixes,
                    [&](const Fix &F) { return Sources.linesOf(F.Loc.File); }))
    return;
  std::vector<const Fix *> All = inTextOrder(Fixes);
  std::stable_partition(All.begin(), All.end(), [&](const Fix *F) {
    return F->Loc.File == Fixes[0].Loc.File;
  });
  auto AreApart = [](const Fix *A, const Fix *B) {
    return A->Loc.File != B->Loc.File ||
           B->Loc.Line > A->EndLine + 2 * ContextLines;
  };

  for (ArrayRef<const Fix *> Rest = All, Near; !Rest.empty();
       Rest = Rest.drop_front(Near.size())) {
    Near =
        Rest.take_front(std::adjacent_find(Rest.begin(), Rest.end(), AreApart) -
                        Rest.begin() + 1);
    if (LineTable *Lines = Sources.linesOf(Near[0]->Loc.File))
      J.array([&] { writeHunk(Near, *Lines, *this); });
  }
}

uint32_t RowWriter::intern(StringRef Text) {
  auto [Entry, IsNew] = PlaceOf.try_emplace(Text, Strings.size());
  if (IsNew)
    Strings.push_back(Entry->first());
  return Entry->second;
}

uint32_t RowWriter::internLine(const Location &Loc) {
  std::optional<StringRef> Line = Sources.lineAt(Loc);
  return Line ? intern(Snippet(*Line, Loc).Text) : 0;
}

} // namespace inclint
