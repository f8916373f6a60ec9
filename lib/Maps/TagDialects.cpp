// Groups tags into maps. Damage to a tag's own name leaves plain text, which is
// told from a caption by its attributes and by what follows it.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Maps/Document.h"
#include "Maps/Markup.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::maps {
namespace {

using Kind = MarkupToken::Kind;

class TagReader {
public:
  TagReader(const Conflicts &Text, bool IsPage, Arena &Memory)
      : Text(Text), IsPage(IsPage), Memory(Memory),
        Tokens(splitMarkup(Text.text(), IsPage, Memory)) {}

  MapDocument read() {
    for (MarkupToken &P : Tokens) {
      if (P.What == Kind::MapStart)
        onStart(P);
      else if (P.What == Kind::MapEnd)
        onEnd(P);
      else if (P.What == Kind::Area)
        onArea(P);
      else
        onText(P);
    }
    finishUnclosed();
    return std::move(Result);
  }

private:
  RawMap &map() { return Result.Maps.back(); }
  bool isTheirs(const MarkupToken &P) const {
    return Text.sideOf(P.Text) == Conflicts::Side::Theirs;
  }

  /// Whether \p P is line numbers or the like, put beside every line.
  bool isMargin(const MarkupToken &P) const {
    if (!llvm::all_of(P.Text, isMarginChar))
      return false;
    StringRef After = Text.text().substr(P.Text.end() - Text.text().begin());
    return startsWith(After.ltrim(" \t"), "<") || llvm::isDigit(P.Text[0]) ||
           P.Text == "|";
  }

  /// The next piece but for a margin; null at the end.
  const MarkupToken *after(const MarkupToken &P) const {
    const MarkupToken *End = Tokens.data() + Tokens.size(), *Next = &P + 1;
    if (Next != End && Next->What == Kind::Other && isMargin(*Next))
      ++Next;
    return Next == End ? nullptr : Next;
  }
  bool precedesArea(const MarkupToken &P) const {
    const MarkupToken *Next = after(P);
    return Next && Next->What == Kind::Area;
  }

  void begin(const MarkupToken &P, RawMap::Form Written) {
    Result.Maps.emplace_back();
    map().Written = Written;
    map().Start = Last = P.Text;
    map().Image = std::exchange(Image, "");
    Open = true;
    Reopened = LastBroken = false;
  }

  void onStart(const MarkupToken &P) {
    if (isTheirs(P) && !Result.Maps.empty())
      return;
    if (P.Attributes.empty() && !precedesArea(P) &&
        P.Text.take_front(5).equals_insensitive("<map>")) {
      // Outside a map this is prose, or `#include <map>`.
      if (!Open)
        return stray(P.Text);
      map().Faults.push_back({P.Text, "broken XML: expected '</map>'"});
      Open = false;
      return;
    }
    finishUnclosed();
    begin(P, RawMap::Form::Element);
    if (const Attribute *Id = P.find("id"))
      map().Id = *Id;
    if (const Attribute *Name = P.find("name"))
      map().Name = *Name;
    if (P.Broken)
      map().Faults.push_back(*P.Broken);
    else if (P.Closed && precedesArea(P))
      map().Faults.push_back({P.Text, "broken XML: '/>' ends the map before "
                                      "its entries"});
    else
      Open = !P.Closed;
    map().BadStart = LastBroken = !map().Faults.empty();
  }

  void onEnd(const MarkupToken &P) {
    if (!Open && (Result.Maps.empty() || IsPage))
      return stray(P.Text);
    if (Open && map().Written == RawMap::Form::Bare)
      reportNoStart();
    if (P.Broken)
      map().Faults.push_back(*P.Broken);
    else if (!Open && !isTheirs(P))
      map().Faults.push_back({P.Text, "broken XML: '</map>' ends no map"});
    Open = false;
  }

  void onArea(const MarkupToken &P) {
    MapEntry E = readEntry(P, Memory);
    E.Contested = Text.sideOf(P.Text) != Conflicts::Side::None;
    if (!Open && (Result.Maps.empty() || !isTheirs(P))) {
      if (IsPage)
        return;
      if (Result.Maps.empty() || (E.isNode() && E.Number == 1)) {
        begin(P, RawMap::Form::Bare);
      } else {
        E.fail(P.Text, "entry stands after the end of the map");
        Open = Reopened = true;
      }
    }
    Last = P.Text;
    LastBroken = P.Broken && !P.Closed;
    map().Entries.push_back(std::move(E));
  }

  void onText(MarkupToken &P) {
    if (IsPage && !Open) {
      if (const Attribute *Source = P.find("src"))
        Image = Source->Value;
      return;
    }
    if (isMargin(P))
      return stray(P.Text);
    if (P.find("coords") || P.find("shape")) {
      P.Broken = {P.Text, "broken XML: expected '<area' to start the entry"};
      return onArea(P);
    }
    if (!Open && precedesArea(P) && (P.find("name") || P.find("id"))) {
      P.Broken = {P.Text, "broken XML: expected '<map' to start the map"};
      return onStart(P);
    }
    bool Delimited =
        Open && map().Written == RawMap::Form::Element && !Reopened;
    if (!Delimited && !(Open && (P.Text[0] == '<' || precedesArea(P))))
      return stray(P.Text);
    onGarbage(P);
  }

  /// Each line of it may have been an entry, but a run of them is one fault.
  void onGarbage(const MarkupToken &P) {
    MapEntry E;
    E.Text = P.Text;
    E.Garbled = true;
    E.Dropped = LastGarbage && after(*LastGarbage) == &P;
    if (!E.Dropped)
      E.fail(P.Text, "expected an '<area>' entry or '</map>', not " +
                         quote(validUTF8(P.Text.take_front(40))));
    map().Entries.push_back(std::move(E));
    LastGarbage = &P;
    LastBroken = true;
  }

  void stray(StringRef Slice) {
    if (!IsPage)
      Result.Stray.push_back(Slice);
  }

  void reportNoStart() {
    map().Faults.push_back(
        {map().Start, "broken XML: no '<map>' tag before the first entry"});
    map().Written = RawMap::Form::Element;
    map().BadStart = true;
    // Unless the root is there, the file lost more than its first line.
    map().Incomplete = map().Entries.front().Number != 1;
  }

  void finishUnclosed() {
    if (!std::exchange(Open, false) || Reopened)
      return;
    if (map().Written == RawMap::Form::Bare) {
      const MapEntry &First = map().Entries.front();
      if (First.Closed && !First.IdText.empty()) {
        reportNoStart();
        map().Incomplete = true;
      }
      return;
    }
    map().Incomplete = true;
    if (!LastBroken)
      map().Faults.push_back(
          {Last, "the map is truncated: no '</map>' follows this tag"});
  }

  const Conflicts &Text;
  bool IsPage;
  Arena &Memory;
  std::vector<MarkupToken> Tokens;
  MapDocument Result;
  StringRef Image;
  /// The last tag of the open map, and whether the text broke off there.
  StringRef Last;
  bool LastBroken = false;
  const MarkupToken *LastGarbage = nullptr;
  bool Open = false;
  /// Entries followed the end tag, and went to the map that it had ended.
  bool Reopened = false;
};

} // namespace

MapDocument readTags(const Conflicts &Text, bool IsPage, Arena &Memory) {
  return TagReader(Text, IsPage, Memory).read();
}

} // namespace inclint::maps
