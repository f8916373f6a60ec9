// Each finding adds or removes a line, and knows nothing of the others. Only
// all of them together show that an `#if` is empty, that a heading stands over
// nothing, or that two new lines make one block.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/SourceLine.h"
#include "Basic/SourceText.h"
#include "Config/FormatStyle.h"
#include "Fix/Fixes.h"
#include "Parse/SourceLines.h"
#include <climits>

namespace inclint {
namespace {

using LineKind = SourceLine::Kind;

/// A line of the old text or of the new.
struct Row : SourceLine {
  /// The fix that adds it.
  const Fix *Added = nullptr;
  bool IsGone = false;
  /// A fix that was given has it, in whole or in part.
  bool IsTaken = false;
  /// It is an include that goes with the comment above it.
  bool TakesComment = false;
  bool NeedsBlankAbove = false;
  std::string NewText;
};

class Tidier {
public:
  Tidier(ArrayRef<const Fix *> Fixes, const SourceText &Contents,
         const FormatStyle &Style);

  void dropEmptyBranches();
  void dropComments();
  void settleBlankLines();
  void alignComments();
  std::vector<Fix> finish();

private:
  void take(const Fix &F);
  bool isEmptied(size_t Begin, size_t End) const;
  void drop(size_t Begin, size_t End);
  void closeGroup(ArrayRef<size_t> Marks);
  size_t blanksBetween(const Row &Upper, const Row &Lower, size_t Kept) const;
  void settleGap(size_t Begin, size_t End);
  std::vector<size_t> commentColumns(bool AfterFixes) const;

  ArrayRef<const Fix *> Fixes;
  const SourceText &Contents;
  const FormatStyle &Style;
  StringRef Path;
  LineTable Table;
  std::vector<Row> Rows;
};

bool insertsLines(const Fix &F) { return !F.Length && F.Loc.Column == 1; }

Tidier::Tidier(ArrayRef<const Fix *> Fixes, const SourceText &Contents,
               const FormatStyle &Style)
    : Fixes(Fixes), Contents(Contents), Style(Style), Path(Fixes[0]->Loc.File),
      Table(Contents.text()) {
  std::vector<SourceLine> Lines =
      readLines(Contents.text(), Fixes.back()->EndLine);
  ArrayRef<const Fix *> Rest = Fixes;
  auto AddAbove = [&](uint32_t Line) {
    for (; !Rest.empty() && Rest[0]->Loc.Line <= Line;
         Rest = Rest.drop_front()) {
      const Fix &F = *Rest[0];
      if (!insertsLines(F) || F.Loc.Line != Line)
        continue;
      Row &New = Rows.emplace_back();
      New.Added = &F;
      New.First = Line;
      New.Last = Line - 1;
      New.Text = StringRef(F.Text).trim("\r\n");
      if (F.Rank) {
        New.What = LineKind::Include;
        New.Name = New.Text.substr(New.Text.find_first_of("<\""));
      }
    }
  };
  for (size_t I = 0; I < Lines.size(); ++I) {
    AddAbove(Lines[I].First);
    Rows.push_back({Lines[I]});
    Rows.back().TakesComment = hasCommentAbove(Lines, I);
  }
  AddAbove(Lines.empty() ? 1 : Lines.back().Last + 1);
  for (const Fix *F : Fixes)
    take(*F);
}

void Tidier::take(const Fix &F) {
  uint32_t Last = F.EndLine - (F.EndColumn == 1);
  bool RemovesLines = F.RemovesInclude && F.Loc.Column == 1 && F.EndColumn == 1;
  for (auto R = llvm::partition_point(
           Rows, [&](const Row &R) { return R.Last < F.Loc.Line; });
       R != Rows.end() && R->First <= Last; ++R) {
    R->IsTaken = true;
    R->IsGone |=
        RemovesLines && !R->Added && F.Loc.Line <= R->First && R->Last <= Last;
    if (R->is(LineKind::Blank))
      R->What = LineKind::Code;
  }
}

/// Whether the rows [\p Begin, \p End) have lost lines, and all that is left of
/// them is blank.
bool Tidier::isEmptied(size_t Begin, size_t End) const {
  ArrayRef<Row> Some = ArrayRef<Row>(Rows).slice(Begin, End - Begin);
  return llvm::any_of(Some, [](const Row &R) { return R.IsGone; }) &&
         llvm::all_of(Some, [](const Row &R) {
           return R.IsGone || R.is(LineKind::Blank);
         });
}

void Tidier::drop(size_t Begin, size_t End) {
  for (; Begin < End; ++Begin)
    Rows[Begin].IsGone = true;
}

/// The test of `#if` \p Line the other way round; empty if it has a comment.
std::string negate(StringRef Line) {
  size_t At = Line.find("if");
  StringRef Head = Line.take_front(At), Test = Line.substr(At + 2);
  if (Line.find_first_of("/\\") != StringRef::npos)
    return "";
  if (Test.consume_front("ndef"))
    return (Head + "ifdef" + Test).str();
  if (Test.consume_front("def"))
    return (Head + "ifndef" + Test).str();
  Test = Test.trim();
  if (Test.find_first_of("&|=<>?+-*%^,~") != StringRef::npos ||
      !Test.contains("defined"))
    return (Head + "if !(" + Test + ")").str();
  return (Head + (Test.consume_front("!") ? "if " : "if !") + Test.ltrim())
      .str();
}

/// \p Marks are the rows of one group's `#if`, `#elif`s, `#else` and `#endif`.
void Tidier::closeGroup(ArrayRef<size_t> Marks) {
  if (llvm::any_of(Marks, [&](size_t I) { return Rows[I].IsTaken; }))
    return;
  // An empty branch that others follow keeps them from being read.
  size_t Count = Marks.size() - 1;
  for (; Count && isEmptied(Marks[Count - 1] + 1, Marks.back()); --Count)
    drop(Marks[Count - 1], Marks[Count]);
  if (!Count)
    Rows[Marks.back()].IsGone = true;
  if (Count != 2 || !isEmptied(Marks[0] + 1, Marks[1]) ||
      Rows[Marks[1]].Text.trim(" \t#") != "else")
    return;
  Rows[Marks[0]].NewText = negate(Rows[Marks[0]].Text);
  if (!Rows[Marks[0]].NewText.empty())
    drop(Marks[0] + 1, Marks[1] + 1);
}

void Tidier::dropEmptyBranches() {
  std::vector<SmallVector<size_t, 4>> Open;
  for (size_t I = 0; I < Rows.size(); ++I) {
    if (Rows[I].is(LineKind::If))
      Open.emplace_back();
    if (Open.empty() ||
        !Rows[I].is(LineKind::If, LineKind::Else, LineKind::Endif))
      continue;
    Open.back().push_back(I);
    if (Rows[I].is(LineKind::Endif)) {
      closeGroup(Open.back());
      Open.pop_back();
    }
  }
}

void Tidier::dropComments() {
  auto Stays = [](const Row &R) { return !R.IsGone; };
  for (size_t I = Rows.size(); I--;) {
    Row &R = Rows[I];
    ArrayRef<Row> Below = ArrayRef<Row>(Rows).drop_front(I + 1);
    if (R.IsTaken || Below.empty())
      continue;
    if (R.is(LineKind::Comment)) {
      R.IsGone |= Below[0].IsGone && Below[0].is(LineKind::Include) &&
                  Below[0].TakesComment;
    } else if (R.is(LineKind::Heading)) {
      // One that a blank line sets off heads all the blocks that follow.
      bool IsSetOff = Below[0].is(LineKind::Blank);
      const Row *End = llvm::find_if(Below, [&](const Row &Next) {
        return Next.is(LineKind::Blank) ? !IsSetOff && Stays(Next)
                                        : Stays(Next);
      });
      R.IsGone |= isEmptied(I + 1, End - Rows.data()) &&
                  (End == Below.end() ||
                   !End->is(LineKind::Include, LineKind::If, LineKind::Opener,
                            LineKind::Comment) ||
                   (IsSetOff && End->is(LineKind::Comment)));
    } else if (R.is(LineKind::Opener) &&
               R.Text.trim("/* \t") == "clang-format off") {
      const Row *End = llvm::find_if(Below, Stays);
      if (End != Below.begin() && End != Below.end() && !End->IsTaken &&
          End->Text.trim("/* \t") == "clang-format on")
        drop(I, End - Rows.data() + 1);
    }
  }
}

/// How many blank lines the formatter wants between two includes that a
/// comment or an `#if` kept apart, if the text has \p Kept.
size_t Tidier::blanksBetween(const Row &Upper, const Row &Lower,
                             size_t Kept) const {
  if (!Style.Sorts || Upper.Name.empty() || Lower.Name.empty() ||
      Upper.IsUnformatted || Style.isMainHeader(Upper.Name, Path))
    return Kept;
  FormatStyle::Category A = Style.categoryOf(Upper.Name),
                        B = Style.categoryOf(Lower.Name);
  if (std::pair(B.Order, Lower.Name) < std::pair(A.Order, Upper.Name))
    return std::max<size_t>(Kept, 1);
  return Style.Grouping == FormatStyle::Blocks::Preserve
             ? Kept
             : Style.Grouping == FormatStyle::Blocks::Regroup &&
                   A.Block != B.Block;
}

/// The rows [\p Begin, \p End) are blank or gone, and those around them not.
void Tidier::settleGap(size_t Begin, size_t End) {
  size_t Longest = 0, Run = 0, Count = 0;
  bool HasLost = false, HasLostBorder = false;
  for (const Row &R : ArrayRef<Row>(Rows).slice(Begin, End - Begin)) {
    Run = R.IsGone ? 0 : Run + 1;
    Count += !R.IsGone;
    Longest = std::max(Longest, Run);
    HasLost |= R.IsGone;
    HasLostBorder |= R.IsGone && !R.is(LineKind::Include, LineKind::Blank);
  }
  size_t Wanted = HasLost ? 0 : Count;
  if (Begin && End < Rows.size()) {
    const Row &Upper = Rows[Begin - 1], &Lower = Rows[End];
    auto RankOf = [](const Row &R) {
      return R.Added && R.Added->Rank ? &*R.Added->Rank : nullptr;
    };
    const LineRank *A = RankOf(Upper), *B = RankOf(Lower);
    bool IsAsked = (A && StringRef(Upper.Added->Text).count('\n') >
                             1U + !startsWith(Upper.Added->Text, Upper.Text)) ||
                   (B && !startsWith(Lower.Added->Text, Lower.Text));
    bool IsOneBlock = A && B && A->Block == B->Block && Begin == End &&
                      A->Block != LineRank::WithUpper &&
                      A->Block != LineRank::WithLower;
    Wanted = std::max<size_t>(Longest, IsAsked && !IsOneBlock);
    // What had no blank line at the edge of its branch gets none.
    if (HasLost &&
        ((Rows[Begin].IsGone &&
          Upper.is(LineKind::If, LineKind::Else, LineKind::Opener,
                   LineKind::Heading)) ||
         (Rows[End - 1].IsGone &&
          Lower.is(LineKind::Else, LineKind::Endif, LineKind::Closer))))
      Wanted = 0;
    if (HasLostBorder)
      Wanted = blanksBetween(Upper, Lower, Wanted);
    Rows[End].NeedsBlankAbove = Wanted > Count;
  }
  for (size_t I = End; Count > Wanted; --I)
    Count -= !std::exchange(Rows[I - 1].IsGone, true);
}

void Tidier::settleBlankLines() {
  for (size_t Begin = 0, End = 0; End <= Rows.size(); ++End)
    if (End == Rows.size() ||
        !(Rows[End].IsGone || Rows[End].is(LineKind::Blank))) {
      settleGap(Begin, End);
      Begin = End + 1;
    }
}

/// The include \p R without its comment, and the comment.
std::pair<StringRef, StringRef> splitComment(const Row &R) {
  size_t End = R.Name.end() - R.Text.begin();
  return {R.Text.take_front(End), R.Text.substr(End).trim()};
}

/// Where clang-format puts the comment of each row that has one.
std::vector<size_t> Tidier::commentColumns(bool AfterFixes) const {
  std::vector<size_t> Columns(Rows.size());
  SmallVector<size_t, 8> Run;
  int Least = 0, Most = INT_MAX;
  auto Flush = [&] {
    for (size_t I : Run)
      Columns[I] = Least;
    Run.clear();
    Least = 0;
    Most = INT_MAX;
  };
  for (size_t I = 0; I < Rows.size(); ++I) {
    const Row &R = Rows[I];
    if (AfterFixes ? R.IsGone : R.Added != nullptr)
      continue;
    if (R.Name.empty() || R.First < R.Last || R.IsUnformatted ||
        splitComment(R).second.empty()) {
      Flush();
      continue;
    }
    auto [Code, Comment] = splitComment(R);
    int From = Code.size() +
               (startsWith(Comment, "//") ? Style.SpacesBeforeComment : 1),
        To = Style.ColumnLimit
                 ? std::max<int>(From, Style.ColumnLimit - Comment.size())
                 : INT_MAX;
    if (From > Most || To < Least || (AfterFixes && R.NeedsBlankAbove))
      Flush();
    Least = std::max(Least, From);
    Most = std::min(Most, To);
    Run.push_back(I);
  }
  Flush();
  return Columns;
}

void Tidier::alignComments() {
  if (!Style.AlignsComments)
    return;
  std::vector<size_t> Old = commentColumns(false), New = commentColumns(true);
  for (size_t I = 0; I < Rows.size(); ++I) {
    if (!New[I] || New[I] == Old[I] || Rows[I].IsTaken)
      continue;
    auto [Code, Comment] = splitComment(Rows[I]);
    if (Comment.begin() == Code.begin() + Old[I] && New[I] > Code.size())
      Rows[I].NewText =
          (Code + std::string(New[I] - Code.size(), ' ') + Comment).str();
  }
}

std::vector<Fix> Tidier::finish() {
  StringRef Newline = Table.newline();
  std::vector<Fix> Result;
  auto Replace = [&](size_t Begin, size_t End, const Twine &With) {
    Fix New = makeFix(Path, Contents, Table, Begin, End, With);
    if (!Result.empty() && !New.Length && Result.back().Offset == New.Offset)
      Result.back().Text += New.Text;
    else
      Result.push_back(std::move(New));
  };
  std::vector<const Fix *> Done;
  for (const Row &R : Rows) {
    size_t Begin = Table.lineStart(R.First);
    if (R.Added) {
      Done.push_back(R.Added);
      Replace(Begin, Begin,
              (R.NeedsBlankAbove ? Newline : "") +
                  (R.Added->Rank ? R.Text + Newline : Twine(R.Added->Text)));
      continue;
    }
    if (R.NeedsBlankAbove)
      Replace(Begin, Begin, Newline);
    if (R.IsGone && !R.IsTaken)
      Replace(Begin, Table.lineStart(R.Last + 1), "");
    else if (!R.NewText.empty())
      Replace(Begin, Begin + R.Text.size(), R.NewText);
  }
  llvm::sort(Done);
  for (const Fix *F : Fixes)
    if (!sortedContains(Done, F))
      Result.push_back(*F);
  llvm::stable_sort(Result, [](const Fix &A, const Fix &B) {
    return std::pair(A.Offset, A.Length) < std::pair(B.Offset, B.Length);
  });
  return Result;
}

} // namespace

std::vector<Fix> tidyFixes(ArrayRef<const Fix *> Fixes,
                           const SourceText &Contents,
                           const FormatStyle &Style) {
  Tidier File(Fixes, Contents, Style);
  // A comment may be all that is left of a branch, and a branch all that a
  // heading had.
  File.dropComments();
  File.dropEmptyBranches();
  File.dropComments();
  File.settleBlankLines();
  File.alignComments();
  return File.finish();
}

} // namespace inclint
