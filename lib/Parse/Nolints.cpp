#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

ArrayRef<Nolint> parseNolints(DirectiveList &List, Arena &Memory) {
  constexpr size_t LongestList = 1024;
  if (List.scanned().Nolints.empty())
    return {};
  StringRef Text = List.text();
  SmallVector<Nolint, 8> Found;
  // For each pattern, the entries of the NOLINTBEGINs that are still open.
  llvm::StringMap<SmallVector<size_t, 2>> Open;
  for (uint32_t Offset : List.scanned().Nolints) {
    StringRef Rest = Text.substr(Offset, LongestList);
    StringRef Word = Rest.take_while(isIdentifierChar),
              Suffix = Word.drop_front(6);
    Rest = Rest.drop_front(Word.size());
    size_t Close = Rest.find_first_of(")\r\n");
    if ((Offset && isIdentifierChar(Text[Offset - 1])) ||
        !startsWith(Rest, "(") || Rest.substr(Close, 1) != ")")
      continue;
    SmallVector<StringRef, 4> Patterns;
    Rest.slice(1, Close).split(Patterns, ',');
    for (StringRef Pattern : Patterns) {
      Pattern = Pattern.trim();
      Span Where = List.locate(Pattern.begin() - Text.begin(),
                               Pattern.end() - Text.begin());
      Nolint Entry{save(Memory, Pattern), Where};
      if (Suffix.empty() || Suffix == "NEXTLINE") {
        Entry.FirstLine = Entry.LastLine = Where.Line + !Suffix.empty();
      } else if (Suffix == "BEGIN") {
        Open[Pattern].push_back(Found.size());
      } else if (Suffix != "END") {
        continue;
      } else if (auto &Begins = Open[Pattern]; !Begins.empty()) {
        Nolint &Begin = Found[Begins.pop_back_val()];
        Begin.FirstLine = Begin.Where.Line;
        Begin.LastLine = Where.Line;
        continue;
      }
      Found.push_back(Entry);
    }
  }
  return saveAll(Memory, Found);
}

} // namespace inclint
