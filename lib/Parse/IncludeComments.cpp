#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceLine.h"
#include "Basic/SourceText.h"
#include "Lex/Skip.h"
#include "Parse/Outliner.h"
#include "Parse/SourceLines.h"

namespace inclint {

std::string findIncludeComments(StringRef Text, Span Where) {
  LineTable Lines(Text);
  StringRef Name = Text.substr(Lines.lineStart(Where.Line) + Where.Column - 1);
  SmallString<128> Tokens;
  const char *Begin = skipHeaderName(Name.begin(), Text.end());
  StringRef After(Begin, readLogicalLine(Begin, Text.end(), Tokens) - Begin);
  // Most includes follow another directive, and then the rest need not be read.
  if (StringRef Above = Where.Line > 1 ? Lines.line(Where.Line - 1) : "";
      startsWith(Above.ltrim(), "#") && !Above.contains("*/"))
    return After.str();
  std::vector<SourceLine> All = readLines(Text, Where.Line);
  size_t Index =
      llvm::partition_point(
          All, [&](const SourceLine &L) { return L.Last < Where.Line; }) -
      All.begin();
  return ((hasCommentAbove(All, Index) ? All[Index - 1].Text : "") + After)
      .str();
}

} // namespace inclint
