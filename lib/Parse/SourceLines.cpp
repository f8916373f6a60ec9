#include "Parse/SourceLines.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceLine.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Lex/Skip.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace inclint {

using SourceKind = SourceLine::Kind;

/// Sets the kind of \p Line, whose first token is at \p Token.
static void classifyLine(SourceLine &Line, const char *Token) {
  const char *End = Line.Text.end();
  if (Token >= End) {
    Line.What =
        Line.Text.trim().empty() ? SourceKind::Blank : SourceKind::Comment;
    return;
  }
  if (*Token != '#')
    return;
  SmallString<16> Word;
  const char *Operand =
      skipSpace(readIdentifier(skipSpace(Token + 1, End), Word), End);
  Line.What =
      llvm::StringSwitch<SourceKind>(Word)
          .Cases("include", "include_next", "import", SourceKind::Include)
          .Cases("if", "ifdef", "ifndef", SourceKind::If)
          .Cases("else", "elif", "elifdef", "elifndef", SourceKind::Else)
          .Case("endif", SourceKind::Endif)
          .Default(SourceKind::Directive);
  if (Line.is(SourceKind::Include) && (*Operand == '<' || *Operand == '"'))
    Line.Name = StringRef(Operand, skipHeaderName(Operand, End) - Operand);
}

/// Follows the comment \p Line into or out of the regions of tools.
static void followRegions(SourceLine &Line, unsigned &Depth) {
  auto Has = [&](StringRef Mark) { return Line.Text.contains(Mark); };
  bool Off = Has("clang-format off"), On = Has("clang-format on");
  if (Off || Has("IWYU pragma: begin_") || Has("NOLINTBEGIN")) {
    Line.What = SourceKind::Opener;
    ++Depth;
  } else if (On || Has("IWYU pragma: end_") || Has("NOLINTEND")) {
    Line.What = SourceKind::Closer;
    Depth -= Depth > 0;
  }
  Line.InRegion = Depth;
  Line.IsUnformatted = Off || (Line.IsUnformatted && !On);
  Line.IsExported = Has("IWYU pragma: begin_exports") ||
                    (Line.IsExported && !Has("IWYU pragma: end_exports"));
}

/// Whether \p Comment only says which kind of header the include of \p Name
/// is. A word that is not understood may be a reason, as in `// Solaris`.
static bool namesBlock(StringRef Comment, StringRef Name) {
  constexpr StringRef
      Nouns =
          "header headers include includes library libraries libs dependencies",
      Kinds =
          "std stl stdlib standard system c cpp posix libc project local own "
          "our self internal external third 3rd party thirdparty other others "
          "public private common related generated lib module app files the "
          "and s";
  std::string Lower = Comment.lower(), Path = Name.lower();
  size_t Words = 0, Unknown = 0;
  bool HasNoun = false;
  forEachWord(Lower, [&](StringRef Word) {
    // A licence has hundreds of words, and two that are unknown decide.
    if (Unknown > 1)
      return;
    ++Words;
    HasNoun |= isOneOf(Word, Nouns);
    // `// Boost` above <boost/any.hpp>, and `// Qt` above <QString>.
    bool IsOfPath = startsWith(StringRef(Path).substr(1), (Word + "/").str()) ||
                    (Word == "qt" && startsWith(Name, "<Q"));
    Unknown += !isOneOf(Word, Nouns) && !isOneOf(Word, Kinds) && !IsOfPath;
  });
  return Words && (!Unknown || (Unknown == 1 && HasNoun && Words <= 3));
}

static void findHeadings(MutableArrayRef<SourceLine> Lines) {
  SmallVector<SourceLine *, 4> Labels;
  bool HasHeading = false;
  for (size_t I = 0; I < Lines.size(); ++I) {
    if (!Lines[I].is(SourceKind::Comment))
      continue;
    ArrayRef<SourceLine> Below =
        Lines.drop_front(I + 1).drop_while([](const SourceLine &L) {
          return L.is(SourceKind::Blank, SourceKind::If);
        });
    if (Below.empty() || !Below[0].is(SourceKind::Include) ||
        Lines[I].Text.contains('#'))
      continue;
    if (namesBlock(Lines[I].Text, Below[0].Name)) {
      Lines[I].What = SourceKind::Heading;
      HasHeading = true;
    } else if (I && Lines[I - 1].is(SourceKind::Blank) &&
               !Lines[I].Text.contains("NOLINT") &&
               llvm::all_of(Lines[I].Text.trim("/* \t"), llvm::isAlnum)) {
      Labels.push_back(&Lines[I]);
    }
  }
  // Where blocks have headings, one word above a block is another.
  for (SourceLine *Label : Labels)
    if (HasHeading)
      Label->What = SourceKind::Heading;
}

std::vector<SourceLine> readLines(StringRef Text, uint32_t Through) {
  std::vector<SourceLine> Lines;
  LineTable Table(Text);
  SmallString<128> Unused;
  SourceLine Line;
  unsigned Depth = 0;
  while (Table.lineStart(Line.Last + 1) < Text.size()) {
    Line.First = Line.Last + 1;
    const char *Begin = Text.begin() + Table.lineStart(Line.First),
               *Token = skipSpace(Begin, Text.end()),
               *End = readLogicalLine(Token, Text.end(), Unused);
    Line.Text = Text.slice(Begin - Text.begin(), End - Text.begin());
    Line.Last = Table.positionOf(Line.Text.end() - Text.begin()).Line;
    Line.What = SourceKind::Code;
    Line.Name = "";
    classifyLine(Line, Token);
    if (Line.is(SourceKind::Comment))
      followRegions(Line, Depth);
    if (Line.is(SourceKind::Comment) && !Lines.empty() &&
        Lines.back().is(SourceKind::Comment)) {
      Line.First = Lines.back().First;
      Begin = Lines.back().Text.begin();
      Line.Text = StringRef(Begin, Line.Text.end() - Begin);
      Lines.pop_back();
    }
    Lines.push_back(Line);
    if (Line.is(SourceKind::Code) && Line.First > Through)
      break;
  }
  findHeadings(Lines);
  return Lines;
}

bool hasCommentAbove(ArrayRef<SourceLine> Lines, size_t Index) {
  if (Index < 2 || !Lines[Index - 1].is(SourceKind::Comment))
    return false;
  StringRef Text = Lines[Index - 1].Text;
  bool HeadsFile =
      Index + 1 < Lines.size() && Lines[Index + 1].is(SourceKind::Include) &&
      llvm::all_of(Lines.take_front(Index), [](const SourceLine &L) {
        return L.is(SourceKind::Blank, SourceKind::Comment);
      });
  return !HeadsFile && !Text.contains("IWYU pragma:") &&
         !startsWith(Text.ltrim("/* \t"), "#");
}

std::vector<std::string> findIncludeComments(StringRef Text,
                                             ArrayRef<Span> Names) {
  LineTable Lines(Text);
  // Most includes follow another directive, and need no lines read for them.
  auto MayHaveComment = [&](Span Where) {
    StringRef Above = Where.Line > 1 ? Lines.line(Where.Line - 1) : "";
    return !startsWith(Above.ltrim(), "#") || Above.contains("*/");
  };
  uint32_t Through = 0;
  for (Span Where : Names)
    if (MayHaveComment(Where))
      Through = std::max(Through, Where.Line);
  std::vector<SourceLine> All = readLines(Text, Through);
  std::vector<std::string> Comments;
  for (Span Where : Names) {
    StringRef Name =
        Text.substr(Lines.lineStart(Where.Line) + Where.Column - 1);
    SmallString<128> Tokens;
    const char *Begin = skipHeaderName(Name.begin(), Text.end());
    StringRef After(Begin, readLogicalLine(Begin, Text.end(), Tokens) - Begin);
    size_t Index =
        llvm::partition_point(
            All, [&](const SourceLine &L) { return L.Last < Where.Line; }) -
        All.begin();
    bool HasAbove = MayHaveComment(Where) && hasCommentAbove(All, Index);
    Comments.push_back(((HasAbove ? All[Index - 1].Text : "") + After).str());
  }
  return Comments;
}

} // namespace inclint
