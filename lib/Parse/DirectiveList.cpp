#include "Parse/DirectiveList.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lex/Bytes.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"

namespace inclint {

void DirectiveList::reset(StringRef NewText) {
  Text = NewText;
  Offset = LineStart = 0;
  Line = 1;
  Fastest.Scan(Text, Scanned);
}

uint32_t DirectiveList::operandOffset(uint32_t I) const {
  return skipSpace(Text.begin() + (*this)[I].Body, Text.end()) - Text.begin();
}

StringRef DirectiveList::macroOf(uint32_t I) {
  const char *Start = Text.begin() + operandOffset(I), *P = skipWord(Start);
  if (*P != '\\')
    return {Start, static_cast<size_t>(P - Start)};
  readIdentifier(Start, Buffer);
  return Buffer;
}

StringRef DirectiveList::bodyOf(uint32_t I) {
  readLogicalLine(Text.begin() + (*this)[I].Body, Text.end(), Buffer);
  return Buffer.str().trim();
}

bool DirectiveList::definesFunction(uint32_t I) {
  return is(I, DirectiveKind::Define) &&
         *skipSplices(
             readIdentifier(Text.begin() + operandOffset(I), Buffer)) == '(';
}

std::optional<uint32_t> DirectiveList::codeBefore(uint32_t I) {
  const char *P = Text.begin();
  if (I > 0)
    P = readLogicalLine(P + (*this)[I - 1].Body, Text.end(), Buffer);
  uint32_t First = skipSpaceAndLines(P, Text.end()) - Text.begin();
  if (First >= (I < size() ? (*this)[I].Hash : Text.size()))
    return std::nullopt;
  return First;
}

Span DirectiveList::locate(uint32_t Begin, uint32_t End) {
  uint32_t Lines = Fastest.CountLines(
      Text.slice(std::min(Begin, Offset), std::max(Begin, Offset)));
  if (Lines) {
    Line += Begin > Offset ? Lines : -Lines;
    for (LineStart = Begin; LineStart && !isNewline(Text[LineStart - 1]);)
      --LineStart;
  }
  Offset = Begin;
  uint32_t Length = 0;
  while (Begin + Length < End && !isNewline(Text[Begin + Length]))
    ++Length;
  return {Line, Begin - LineStart + 1, Length};
}

} // namespace inclint
