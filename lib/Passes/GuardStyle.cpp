// Guards of the wrong name or kind. A macro is retired only if no other file of
// the project, of any kind, has its name; and one is brought in only if none
// has.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Spelling/Conventions.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>

namespace inclint {
namespace {

using Kind = DirectiveKind;

/// An empty name stands for `#pragma once`.
struct Renaming {
  size_t Finding;
  const File *Header;
  std::string Old, New;
};

/// A header's text, and the edits to its guard.
class GuardText {
public:
  GuardText(const Surroundings &Around, StringRef Path) : Path(Path) {
    if (!Around.Read(Path, Contents))
      Contents.assign("");
    Lines.emplace(Contents.text());
    Directives = Around.DirectivesOf(Contents);
  }

  Span locatePragma();
  /// Each gives no edits if the file is not as plain as they need. \p Uses is
  /// how often the project has the word \p Old.
  std::vector<Edit> rename(StringRef Old, size_t Uses, StringRef New);
  std::vector<Edit> replacePragma(StringRef New);

private:
  Edit replaceLine(uint32_t Line, const Twine &With);
  Edit removeLine(uint32_t Line);

  StringRef Path;
  SourceText Contents;
  std::optional<LineTable> Lines;
  std::vector<DirectiveLine> Directives;
};

Span GuardText::locatePragma() {
  for (const DirectiveLine &Entry : Directives)
    if (Entry.What == Kind::Pragma && Entry.Body == "once")
      return {Entry.Line, 1,
              static_cast<uint32_t>(Lines->line(Entry.Line).rtrim().size())};
  return {1, 1, 0};
}

Edit GuardText::replaceLine(uint32_t Line, const Twine &With) {
  return {Edit::Kind::Replace,
          {Path, {Line, 1, 0}},
          Lines->line(Line).str(),
          With.str()};
}

Edit GuardText::removeLine(uint32_t Line) {
  Edit Removal = replaceLine(Line, "");
  Removal.Old = Contents.text()
                    .slice(Lines->lineStart(Line), Lines->lineStart(Line + 1))
                    .str();
  return Removal;
}

std::vector<Edit> GuardText::rename(StringRef Old, size_t Uses, StringRef New) {
  auto Open = llvm::find_if(
      Directives, [](const DirectiveLine &E) { return opensGroup(E.What); });
  auto Close =
      llvm::find_if(llvm::reverse(Directives), [](const DirectiveLine &E) {
        return E.What == Kind::Endif;
      });
  if (Open == Directives.end() || Close == Directives.rend() ||
      Open[1].What != Kind::Define ||
      StringRef(Open[1].Body).take_while(isIdentifierChar) != Old)
    return {};
  std::vector<Edit> Edits;
  for (uint32_t Line : {Open->Line, Open[1].Line, Close->Line})
    forEachWord(Lines->line(Line), [&](StringRef Word) {
      uint32_t Column = Word.begin() - Lines->line(Line).begin() + 1;
      if (Word == Old)
        Edits.push_back({Edit::Kind::Replace,
                         {Path, {Line, Column, 0}},
                         Old.str(),
                         New.str()});
    });
  if (Edits.size() != Uses)
    return {};
  if (!New.empty())
    return Edits;
  if (!Open->IsAlone || !Open[1].IsAlone || !Close->IsAlone)
    return {};
  Edits = {replaceLine(Open->Line, "#pragma once"), removeLine(Open[1].Line),
           removeLine(Close->Line)};
  if (Close->Line - 1 > Open[1].Line &&
      Lines->line(Close->Line - 1).trim().empty())
    Edits.push_back(removeLine(Close->Line - 1));
  return Edits;
}

std::vector<Edit> GuardText::replacePragma(StringRef New) {
  const DirectiveLine &First = Directives.front(), &End = Directives.back();
  if (First.What != Kind::Pragma || First.Body != "once" || !First.IsAlone ||
      First.FollowsCode || !End.IsAlone)
    return {};
  StringRef Newline = Contents.text().slice(Lines->lineStart(First.Line) +
                                                Lines->line(First.Line).size(),
                                            Lines->lineStart(First.Line + 1));
  if (Newline.empty())
    return {};
  // What follows the pragma on its line is a comment, and stays.
  StringRef Comment = Lines->line(First.Line).split("once").second;
  return {replaceLine(First.Line,
                      "#ifndef " + New + Comment + Newline + "#define " + New),
          {Edit::Kind::InsertLines,
           {Path, {End.Line, 1, 0}},
           "",
           ("\n#endif // " + New + "\n").str()}};
}

using WordCounts = llvm::StringMap<std::atomic<size_t>>;

/// Counts the words of \p Uses in every file, once for all the links to it.
void countUses(const PassContext &C, WordCounts &Uses) {
  llvm::DenseSet<StringRef> Paths;
  for (StringRef Path : C.Around->ListFiles())
    Paths.insert(C.Around->Find(parentPath(Path), baseName(Path)));
  for (const File &F : C.Graph.sources())
    Paths.insert(F.Path);
  Paths.erase("");
  auto Count = [&](StringRef Word) {
    if (auto Use = Uses.find(Word); Use != Uses.end())
      ++Use->second;
  };
  std::vector<StringRef> List(Paths.begin(), Paths.end());
  PerWorker<SourceText> Contents;
  parallelFor(List.size(), 64, [&](size_t Index, unsigned Worker) {
    if (C.Around->Read(List[Index], Contents[Worker]))
      forEachWord(Contents[Worker].text(), [&](StringRef Word) {
        Count(Word);
        if (Word[0] == 'D' || Word[0] == 'U') // As in `-DNAME`.
          Count(Word.drop_front());
      });
  });
  for (StringRef Macro : C.Graph.FlagMacros)
    Count(Macro);
}

/// What the headers that were not read are likely to call their guards, less
/// the underscores at either end.
llvm::StringSet<> guessForeignGuards(const IncludeGraph &G) {
  llvm::StringSet<> Names;
  for (const Include &I : G.writtenIncludes())
    if (I.To == NoFile)
      for (StringRef Placeholder : {"{PATH}", "{FILE}"})
        Names.insert(expandGuard(Placeholder, I.Spelling));
  return Names;
}

void addFixes(PassContext &C, ArrayRef<Renaming> All) {
  WordCounts Uses;
  for (const Renaming &R : All) {
    Uses.try_emplace(R.Old, 0);
    Uses.try_emplace(R.New, 0);
  }
  countUses(C, Uses);
  // Two headers may be due one name, whether or not both are being fixed.
  llvm::StringMap<size_t> Claims;
  for (const File &F : C.Graph.sources())
    if (hasGuardToJudge(F))
      ++Claims[wantedGuard(C.Settings, F.Path)];
  llvm::StringSet<> Foreign = guessForeignGuards(C.Graph);

  for (const Renaming &R : All) {
    // A stand-in for a system header may share its guard on purpose.
    auto MayBeForeign = [&](StringRef Macro) {
      return Foreign.count(Macro.trim('_')) ||
             (startsWith(Macro, "_") &&
              isStandardHeader(baseName(R.Header->Path)));
    };
    if (MayBeForeign(R.Old) || MayBeForeign(R.New) ||
        !R.Header->Defects.empty() ||
        (!R.New.empty() && (Uses.find(R.New)->second || Claims[R.New] > 1)))
      continue;
    GuardText Text(*C.Around, R.Header->Path);
    C.Found[R.Finding].Edits =
        R.Old.empty() ? Text.replacePragma(R.New)
                      : Text.rename(R.Old, Uses.find(R.Old)->second, R.New);
  }
}

} // namespace

void checkGuardStyle(PassContext &C) {
  bool WantsPragma = C.Settings.Style.Guard == IncludeStyle::PragmaOnce;
  std::vector<Renaming> Renamings;
  for (FileId F : C.Graph.sourceIds()) {
    const File &Header = C.Graph.Files[F];
    if (!hasGuardToJudge(Header))
      continue;
    const Guard &Has = Header.Facts->HeaderGuard;
    StringRef Old = Has.What == Guard::Kind::Whole ? Has.Macro : "";
    std::string New = wantedGuard(C.Settings, Header.Path);
    if (WantsPragma ? Header.Facts->PragmaOnce : New.empty() || New == Old)
      continue;
    Span Where = Old.empty() ? GuardText(*C.Around, Header.Path).locatePragma()
                             : Has.Where;
    Diagnostic &D = C.report(
        {Header.Path, Where}, "guard",
        (Old.empty() ? "'#pragma once'" : "header guard " + quote(Old)) +
            " should be " + (Old.empty() ? "the header guard " : "") +
            quote(WantsPragma ? "#pragma once" : New));
    // Only the whole project can show that a name is free.
    if (C.IsWholeProject && isWorthFixing(C, F, D))
      Renamings.push_back({C.Found.size() - 1, &Header, Old.str(), New});
  }
  if (!Renamings.empty())
    addFixes(C, Renamings);
}

} // namespace inclint
