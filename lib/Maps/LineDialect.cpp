// The server-side image map of Doxygen 1.5.1 and before:
//
//   base referer
//   rect $x_8h.html 58,84 186,108

#include "Basic/LLVM.h"
#include "Maps/Document.h"
#include "Maps/Markup.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::maps {
namespace {

bool isPoint(StringRef Word) {
  return Word.contains(',') && (llvm::isDigit(Word[0]) || Word[0] == '-');
}

/// Restates a line as the `<area>` that later versions write for it.
MarkupToken toArea(StringRef Line, ArrayRef<StringRef> Words, Arena &Memory) {
  MarkupToken Area;
  Area.Text = Line;
  auto Add = [&](StringRef Name) {
    Area.Attributes.push_back({Name, Words.front(), Words.front()});
    Words = Words.drop_front();
  };
  if (!Words.front().contains('$'))
    Add("shape");
  if (!Words.empty() && !isPoint(Words.front()))
    Add("href");
  if (!Words.empty())
    Area.Attributes.push_back(
        {"coords", save(Memory, llvm::join(Words, ",")),
         Line.drop_front(Words.front().begin() - Line.begin())});
  return Area;
}

} // namespace

MapDocument readLines(const Conflicts &Text, Arena &Memory) {
  MapDocument Result;
  auto Begin = [&](StringRef Line) {
    Result.Maps.emplace_back();
    Result.Maps.back().Written = RawMap::Form::Lines;
    Result.Maps.back().Start = Line;
  };
  for (StringRef Rest = Text.text().ltrim(); !Rest.empty();
       Rest = Rest.ltrim()) {
    StringRef Whole = Rest.take_front(Rest.find_first_of("\r\n")).rtrim();
    Rest = Rest.drop_front(Whole.size());
    StringRef Line = Whole.drop_while(isMarginChar);
    SmallVector<StringRef, 4> Words;
    llvm::SplitString(Line, Words);
    Conflicts::Side Side = Text.sideOf(Whole);
    bool IsHeader = !Words.empty() && Words.size() <= 2 &&
                    Words[0].equals_insensitive("base");
    bool IsEntry = !Words.empty() &&
                   (Line.contains('$') || Words[0].equals_insensitive("rect") ||
                    (Words.size() > 2 && isPoint(Words.back())));
    if ((!IsHeader && !IsEntry) || Line.size() != Whole.size())
      Result.Stray.push_back(
          IsHeader || IsEntry ? Whole.drop_back(Line.size()).rtrim() : Whole);
    if (IsHeader && (Side != Conflicts::Side::Theirs || Result.Maps.empty())) {
      Begin(Line);
      if (!Words.back().equals_insensitive("referer"))
        Result.Maps.back().Faults.push_back({Line, "expected 'base referer'"});
    }
    if (!IsEntry)
      continue;
    if (Result.Maps.empty()) {
      Begin(Line);
      Result.Maps.back().Faults.push_back(
          {Line, "no 'base referer' line before the first entry"});
      Result.Stray.clear();
    }
    MapEntry E = readEntry(toArea(Line, Words, Memory), Memory);
    E.Contested = Side != Conflicts::Side::None;
    Result.Maps.back().Entries.push_back(std::move(E));
  }
  return Result;
}

} // namespace inclint::maps
