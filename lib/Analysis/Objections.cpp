// `#include <stdio.h> /* for printf */` says what the line was for, and goes
// with it. `// needed on AIX` may know better than the proof. So a comment goes
// only if each of its words is understood: as a name that the header gives, or
// as a word that joins such names.

#include "Analysis/Objections.h"
#include "Analysis/Surroundings.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Skip.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

bool joinsNames(StringRef Word) {
  static const llvm::StringSet<> Words = {
      "for",   "and",      "or",         "etc",         "et",       "al",
      "the",   "of",       "to",         "get",         "use",      "uses",
      "using", "used",     "provides",   "defines",     "class",    "struct",
      "enum",  "function", "functions",  "macro",       "macros",   "type",
      "types", "friends",  "definition", "declaration", "prototype"};
  return Words.contains(Word.lower());
}

/// The words of \p Comment that may be prose. Those of `a::b` and `f()` are
/// not, nor is a NOLINT, which is about the line alone.
SmallVector<StringRef, 8> findPlainWords(StringRef Comment) {
  SmallVector<StringRef, 8> Words;
  for (StringRef Rest = Comment;
       !(Rest = Rest.drop_until(isIdentifierChar)).empty();) {
    StringRef Word = Rest.take_while(isIdentifierChar),
              Before = Comment.drop_back(Rest.size());
    Rest = Rest.drop_front(Word.size());
    if (startsWith(Word, "NOLINT"))
      Rest = startsWith(Rest, "(") ? Rest.split(')').second : Rest;
    else if (!joinsNames(Word) && !endsWith(Before, "::") &&
             !startsWith(Rest, "::") && !startsWith(Rest, "()"))
      Words.push_back(Word);
  }
  return Words;
}

/// The comment right above the include on \p Line, if it is about that alone.
/// It is not if it heads a block or the file, or is meant for a tool.
StringRef findCommentAbove(StringRef Text, LineTable &Lines, uint32_t Line) {
  uint32_t First = Line;
  while (First > 1 && startsWith(Lines.line(First - 1).ltrim(), "//"))
    --First;
  if (StringRef Above = Text.take_front(Lines.lineStart(Line));
      First == Line && Line > 1 && endsWith(Lines.line(Line - 1).rtrim(), "*/"))
    First = Lines.positionOf(std::min(Above.rfind("/*"), Above.size())).Line;
  StringRef Comment =
      Text.slice(Lines.lineStart(First), Lines.lineStart(Line)).ltrim();
  auto IsInclude = [&](uint32_t At) {
    StringRef Rest = Lines.line(At).ltrim();
    return Rest.consume_front("#") && startsWith(Rest.ltrim(), "include");
  };
  bool IsForTool = Comment.contains("IWYU pragma:") ||
                   Comment.contains("clang-format o") ||
                   startsWith(Comment.ltrim("/* "), "#");
  return First > 1 && startsWith(Comment, "/") && !IsForTool &&
                 (IsInclude(First - 1) || !IsInclude(Line + 1))
             ? Comment
             : "";
}

} // namespace

std::optional<Note> Objections::toEditing(FileId F) const {
  const UnlintedIncluder *Other = Around.UnlintedIncluderOf(F);
  if (!Other)
    return std::nullopt;
  std::string Name = quote(baseName(Other->Where.File));
  if (Other->IsAlias)
    return Note{Other->Where, Name + " " + Other->Why.str()};
  return Note{
      Other->Where,
      Name +
          (Other->Where.Line ? ", which " : ", which could not be read and ") +
          Other->Why.str() + ", may include " +
          quote(baseName(Graph.Files[F].Path))};
}

std::optional<Note> Objections::toLosingComment(const Include &I) const {
  SourceText Contents;
  if (!Around.Read(Graph.Files[I.From].Path, Contents))
    return std::nullopt;
  StringRef Text = Contents.text();
  LineTable Lines(Text);
  StringRef Name =
      Text.substr(Lines.lineStart(I.Where.Line) + I.Where.Column - 1);
  SmallString<128> Tokens;
  const char *Begin = skipHeaderName(Name.begin(), Text.end());
  SmallVector<StringRef, 8> Words = findPlainWords(
      StringRef(Begin, readLogicalLine(Begin, Text.end(), Tokens) - Begin));
  llvm::append_range(
      Words, findPlainWords(findCommentAbove(Text, Lines, I.Where.Line)));

  constexpr size_t MostHeaders = 64;
  llvm::SetVector<FileId> Headers;
  bool IsStandard = false;
  auto Follow = [&](const Include &Next) {
    if (Next.To == NoFile || Graph.Files[Next.To].System)
      IsStandard = true;
    if (Next.To != NoFile && Headers.size() < MostHeaders)
      Headers.insert(Next.To);
  };
  Follow(I);
  for (size_t Next = 0; Next < Headers.size() && !Words.empty(); ++Next) {
    if (const FileNames *Names = NamesOf(Headers[Next]))
      llvm::erase_if(Words, [&](StringRef Word) {
        return llvm::any_of(Names->Declarations,
                            [Hash = hashName(Word)](const Declaration &D) {
                              return D.Name == Hash;
                            });
      });
    llvm::for_each(Graph.includesOf(Headers[Next]), Follow);
  }
  if (llvm::all_of(Words, [&](StringRef Word) {
        return IsStandard &&
               (!findStandardName(0, hashName(Word)).empty() ||
                !findStandardName(hashName("std"), hashName(Word)).empty());
      }))
    return std::nullopt;
  return Note{Graph.locationOf(I), "its comment may give a reason to keep it"};
}

std::optional<Note> Objections::toRemoving(const Include &I) const {
  if (Graph.isPrecompiled(I))
    return Note{Graph.locationOf(I),
                "the compile command names a precompiled header, which stands "
                "for the file up to here"};
  std::optional<Note> Comment = toLosingComment(I);
  return Comment ? Comment : toEditing(I.From);
}

} // namespace inclint
