#include "Fix/Fixes.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Parse/DirectiveList.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "System/WriteFile.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>

namespace inclint {
namespace {

/// Makes the fixes for one file.
class FixMaker {
public:
  FixMaker(StringRef Path, const SourceText &Contents)
      : Path(Path), Contents(Contents), Text(Contents.text()), Lines(Text) {}

  std::vector<Fix> make(const Edit &E);

private:
  Fix replace(size_t Begin, size_t End, const Twine &With) {
    return makeFix(Path, Contents, Lines, Begin, End, With);
  }
  std::vector<Fix> removeDirective(size_t Name);
  std::vector<Fix> removeLines(uint32_t First, uint32_t Last);
  std::vector<Fix> addGuard(StringRef Macro);
  std::vector<Fix> insertLines(uint32_t Above, StringRef New);

  StringRef Path;
  const SourceText &Contents;
  StringRef Text;
  LineTable Lines;
  std::optional<DirectiveList> Directives;
};

std::vector<Fix> FixMaker::removeDirective(size_t Name) {
  if (!Directives)
    Directives.emplace().reset(Text);
  ArrayRef<Directive> All = Directives->scanned().Directives;
  const Directive *After = llvm::partition_point(
      All, [&](const Directive &D) { return D.Hash < Name; });
  const char *NameEnd = skipHeaderName(Text.begin() + Name, Text.end());
  if (After == All.begin() || !isInclude(After[-1].Kind))
    return {};
  size_t Begin = After[-1].Hash, End = NameEnd - Text.begin();
  uint32_t FirstLine = Lines.positionOf(Begin).Line,
           LastLine = Lines.positionOf(End).Line;
  size_t LineStart = Lines.lineStart(FirstLine),
         LineEnd = Lines.line(LastLine).end() - Text.begin();
  // The whole line goes, with its comment, unless a comment runs into or out of
  // it.
  SmallString<128> Tail;
  bool StandsAlone =
      Text.slice(LineStart, Begin).trim().empty() &&
      readLogicalLine(NameEnd, Text.end(), Tail) == Text.begin() + LineEnd;
  if (!StandsAlone || Text.slice(End, LineEnd).contains("NOLINTBEGIN") ||
      Text.slice(End, LineEnd).contains("NOLINTEND") ||
      Text.slice(End, LineEnd).contains("NOLINTNEXTLINE"))
    return Tail.str().trim().empty() ? std::vector<Fix>{replace(Begin, End, "")}
                                     : std::vector<Fix>();
  // A NOLINTNEXTLINE above must not pass to the line that moves up.
  StringRef Above = FirstLine > 1 ? Lines.line(FirstLine - 1) : "";
  size_t Mark = Above.find("NOLINTNEXTLINE");
  if (Mark == StringRef::npos)
    return removeLines(FirstLine, LastLine);
  StringRef Before = Above.take_front(Mark);
  size_t Open = std::min(Before.find("//"), Before.find("/*"));
  if (Open == StringRef::npos || Before.contains("*/") ||
      Before.substr(Open).contains('"') || Above.contains("NOLINTBEGIN") ||
      Above.contains("NOLINTEND") || Before.contains("NOLINT") ||
      skipComment(Above.begin() + Open, Text.end()) < Above.rtrim().end())
    return {replace(Begin, LineEnd, "")};
  StringRef Code = Above.take_front(Open).rtrim();
  if (Code.empty())
    return removeLines(FirstLine - 1, LastLine);
  return {replace(Code.end() - Text.begin(), LineEnd, "")};
}

std::vector<Fix> FixMaker::removeLines(uint32_t First, uint32_t Last) {
  size_t End = Lines.line(Last).end() - Text.begin();
  if (End < Text.size() || First == 1)
    return {replace(Lines.lineStart(First), Lines.lineStart(Last + 1), "")};
  // A last line without a line end takes the one before it along.
  return {replace(Lines.line(First - 1).end() - Text.begin(), End, "")};
}

std::vector<Fix> FixMaker::insertLines(uint32_t Above, StringRef New) {
  size_t At = Lines.lineStart(Above);
  std::string With =
      At && !isNewline(Text[At - 1]) ? Lines.newline().str() : "";
  for (; !New.empty(); New = New.split('\n').second)
    With += (New.split('\n').first + Lines.newline()).str();
  return {replace(At, At, With)};
}

std::vector<Fix> FixMaker::addGuard(StringRef Macro) {
  if (endsWith(Text.rtrim(), "\\"))
    return {};
  StringRef Newline = Lines.newline();
  // The guard goes after a banner that a blank line sets off, and else at the
  // top.
  size_t Start = 0;
  for (const char *P = Text.begin(); !Start;) {
    const char *Next = skipSpace(P, Text.end());
    if (Next >= Text.end() || !isNewline(*Next))
      break;
    bool Blank = StringRef(P, Next - P).trim().empty();
    P = Next + (Next[0] == '\r' && Next[1] == '\n' ? 2 : 1);
    if (Blank)
      Start = P - Text.begin();
  }
  if (Macro.empty())
    return {replace(Start, Start, "#pragma once" + Newline)};
  bool EndsLine = isNewline(Text.back());
  return {replace(Start, Start,
                  "#ifndef " + Macro + Newline + "#define " + Macro + Newline),
          replace(Text.size(), Text.size(),
                  (EndsLine ? "" : Newline) + "#endif" +
                      (EndsLine ? Newline : ""))};
}

std::vector<Fix> FixMaker::make(const Edit &E) {
  if (E.What == Edit::Kind::InsertLines)
    return insertLines(E.Loc.Line, E.Text);
  if (E.What == Edit::Kind::AddGuard)
    return Text.empty() ? std::vector<Fix>() : addGuard(E.Text);
  size_t Begin = Lines.lineStart(E.Loc.Line) + E.Loc.Column - 1;
  bool Removes = E.What == Edit::Kind::RemoveDirective;
  if (Text.substr(Begin + Removes, E.Old.size()) != E.Old)
    return {};
  return Removes
             ? removeDirective(Begin)
             : std::vector<Fix>{replace(Begin, Begin + E.Old.size(), E.Text)};
}

using WordCounts = llvm::StringMap<std::atomic<size_t>>;

/// Counts the words of \p Uses in \p Text, other than in the comment of an
/// `#endif`.
void countUses(StringRef Text, WordCounts &Uses) {
  constexpr size_t Nearby = 32;
  for (const char *P = Text.begin(); P < Text.end(); ++P) {
    const char *Start = P;
    while (isIdentifierChar(*P))
      ++P;
    auto Use = P == Start ? Uses.end() : Uses.find(StringRef(Start, P - Start));
    if (Use != Uses.end() && !endsWith(Text.take_front(Start - Text.begin())
                                           .take_back(Nearby)
                                           .rtrim(" \t/*!"),
                                       "endif"))
      ++Use->second;
  }
}

/// Drops the suggestions that would retire a macro in use, and turns a new
/// guard whose name is taken into `#pragma once`. Drops both where that is too
/// dear to check.
void checkMacroNames(MutableArrayRef<Diagnostic> List, const IncludeGraph &G,
                     const FileSystem &Disk, bool Thorough) {
  constexpr uint64_t MostBytes = 32 << 20;
  auto MacroOf = [](const Diagnostic &D) -> StringRef {
    if (D.Edits.size() != 1 ||
        (!D.Edits[0].OnlyIfUnused && D.Edits[0].What != Edit::Kind::AddGuard))
      return "";
    return D.Edits[0].OnlyIfUnused ? D.Edits[0].Old : D.Edits[0].Text;
  };
  WordCounts Uses;
  for (const Diagnostic &D : List)
    if (!MacroOf(D).empty()) {
      Uses.try_emplace(MacroOf(D), 0);
      Uses.try_emplace(D.Edits[0].Text, 0);
    }
  if (Uses.empty())
    return;
  uint64_t Bytes = 0;
  for (const File &F : G.Files)
    Bytes += F.Bytes;
  bool Searched = Thorough || Bytes <= MostBytes;
  PerWorker<SourceText> Contents;
  parallelFor(Searched ? G.Files.size() : 0, 64,
              [&](size_t F, unsigned Worker) {
                if (G.Files[F].wasRead() &&
                    !Disk.read(G.Files[F].Path, Contents[Worker]))
                  countUses(Contents[Worker].text(), Uses);
              });
  for (Diagnostic &D : List) {
    if (MacroOf(D).empty())
      continue;
    size_t Count = Uses.find(MacroOf(D))->second;
    // The new name may stand once already, in the test of the guard.
    if (!Searched || (D.Edits[0].OnlyIfUnused &&
                      (Count != 1 || Uses.find(D.Edits[0].Text)->second > 1)))
      D.Edits.clear();
    else if (!D.Edits[0].OnlyIfUnused && Count != 0)
      D.Edits[0].Text.clear();
  }
}

/// GCC takes two files of one text and one age for one file, and with `#pragma
/// once` reads only the first. Drops the fixes that would make such twins.
void dropPragmasOfTwins(MutableArrayRef<Diagnostic> List, const IncludeGraph &G,
                        const FileSystem &Disk) {
  SourceText Contents;
  llvm::StringMap<SmallVector<Diagnostic *, 1>> ByResult;
  llvm::DenseSet<uint64_t> Sizes;
  for (Diagnostic &D : List) {
    if (D.Fixes.empty() ||
        !StringRef(D.Fixes[0].Text).contains("#pragma once") ||
        Disk.read(D.Fixes[0].Loc.File, Contents))
      continue;
    std::vector<Fix> InOrder(D.Fixes.begin(), D.Fixes.end());
    llvm::sort(InOrder,
               [](const Fix &A, const Fix &B) { return A.Offset < B.Offset; });
    std::string Result = applyFixes(Contents, InOrder);
    ByResult[Result].push_back(&D);
    Sizes.insert(Result.size());
  }
  llvm::StringSet<> Existing;
  for (const File &F : Sizes.empty() ? ArrayRef<File>() : G.sources())
    if (Sizes.contains(F.Bytes) && !Disk.read(F.Path, Contents))
      Existing.insert(Contents.raw());
  for (const auto &Same : ByResult)
    if (Same.second.size() > 1 || Existing.contains(Same.first()))
      for (Diagnostic *D : Same.second)
        D->Fixes.clear();
}

/// Drops the edits of text that a precompiled header stands for. The compiler
/// skips that text, up to an include that it knows by its spelling.
void sparePrecompiled(MutableArrayRef<Diagnostic> List, const IncludeGraph &G) {
  llvm::StringMap<uint32_t> Ends;
  for (const Unit &U : G.Units)
    if (const File &Main = G.Files[U.Main]; Main.PrecompiledEnd)
      Ends[Main.Path] = Main.PrecompiledEnd;
  for (Diagnostic &D : List)
    if (llvm::any_of(D.Edits, [&](const Edit &E) {
          uint32_t End = Ends.lookup(E.Loc.File);
          return End && E.Loc.Line <= End;
        })) {
      D.Edits.clear();
      D.note(D.Loc, "there is no fix, because it would change text that a "
                    "precompiled header stands for");
    }
}

} // namespace

Fix makeFix(StringRef Path, const SourceText &Contents, LineTable &Lines,
            size_t Begin, size_t End, const Twine &With) {
  LineTable::Position First = Lines.positionOf(Begin),
                      Last = Lines.positionOf(End);
  size_t Offset = Contents.rawOffset(Begin);
  auto Length = static_cast<uint32_t>(
      std::min(End - Begin, Lines.line(First.Line).size() + 1 - First.Column));
  return {{Path, {First.Line, First.Column, Length}},
          Last.Line,
          Last.Column,
          Offset,
          Contents.rawOffset(End) - Offset,
          With.str()};
}

std::string applyFixes(const SourceText &Contents, ArrayRef<Fix> Fixes) {
  std::string Bytes;
  size_t Next = 0;
  for (const Fix &F : Fixes) {
    assert(F.Offset >= Next && "fixes are in order and do not overlap");
    Bytes +=
        Contents.raw().slice(Next, F.Offset).str() + Contents.encode(F.Text);
    Next = F.Offset + F.Length;
  }
  return Bytes += Contents.raw().substr(Next);
}

void resolveFixes(MutableArrayRef<Diagnostic> List, const IncludeGraph &G,
                  const FileSystem &Disk, bool Thorough) {
  sparePrecompiled(List, G);
  checkMacroNames(List, G, Disk, Thorough);
  struct Job {
    const Edit *Wanted;
    std::vector<Fix> Made;
    /// Why there are none.
    StringRef Reason = "the file is not plain text";
  };
  std::vector<Job> Jobs;
  for (const Diagnostic &D : List)
    for (const Edit &E : D.Edits)
      Jobs.push_back({&E});
  llvm::MapVector<StringRef, std::vector<Job *>> ByFile;
  for (Job &J : Jobs)
    ByFile[J.Wanted->Loc.File].push_back(&J);
  PerWorker<SourceText> Contents;
  parallelFor(ByFile.size(), 32, [&](size_t Index, unsigned Worker) {
    const auto &[Path, InFile] = ByFile.begin()[Index];
    if (isReadOnly(Path)) {
      for (Job *J : InFile)
        J->Reason = "the file is read-only";
      return;
    }
    // NUL bytes show that a file is not the text that it was taken for.
    if (Disk.read(Path, Contents[Worker]) ||
        Contents[Worker].text().contains('\0'))
      return;
    FixMaker Maker(Path, Contents[Worker]);
    for (Job *J : InFile) {
      J->Made = Maker.make(*J->Wanted);
      J->Reason = "other text shares the line";
      for (Fix &F : J->Made) {
        F.Rank = J->Wanted->Rank;
        F.RemovesInclude = J->Wanted->What == Edit::Kind::RemoveDirective;
      }
    }
  });
  ArrayRef<Job> Rest = Jobs;
  for (Diagnostic &D : List) {
    ArrayRef<Job> Own = Rest.take_front(D.Edits.size());
    Rest = Rest.drop_front(Own.size());
    const Job *Failed =
        llvm::find_if(Own, [](const Job &J) { return J.Made.empty(); });
    if (Failed == Own.end())
      for (const Job &J : Own)
        llvm::append_range(D.Fixes, J.Made);
    else if (D.Id == Check::UnusedInclude || D.Id == Check::MissingInclude)
      D.note(Failed->Wanted->Loc, "there is no fix, because " + Failed->Reason);
  }
  dropPragmasOfTwins(List, G, Disk);
}

} // namespace inclint
