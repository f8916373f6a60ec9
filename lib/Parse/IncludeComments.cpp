#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Lex/Skip.h"
#include "Parse/Outliner.h"

namespace inclint {

/// The comment right above the include on \p Line, if it is about that alone.
/// It is not if it heads a block or the file, or is meant for a tool.
static StringRef findCommentAbove(StringRef Text, LineTable &Lines,
                                  uint32_t Line) {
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

std::string findIncludeComments(StringRef Text, Span Where) {
  LineTable Lines(Text);
  StringRef Name = Text.substr(Lines.lineStart(Where.Line) + Where.Column - 1);
  SmallString<128> Tokens;
  const char *Begin = skipHeaderName(Name.begin(), Text.end());
  StringRef After(Begin, readLogicalLine(Begin, Text.end(), Tokens) - Begin);
  return (findCommentAbove(Text, Lines, Where.Line) + After).str();
}

} // namespace inclint
