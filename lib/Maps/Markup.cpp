#include "Maps/Markup.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include <pugixml.hpp>

namespace inclint::maps {
namespace {

using Kind = MarkupToken::Kind;

bool isQuote(char C) { return C == '"' || C == '\''; }
bool isLineEnd(char C) { return C == '\n' || C == '\r'; }
bool isNameChar(char C) { return llvm::isAlnum(C) || C == '-' || C == '_'; }

/// The kind of the tag that starts \p Text.
Kind kindOfTag(StringRef Text) {
  if (!Text.consume_front("<"))
    return Kind::Other;
  bool IsEnd = Text.consume_front("/");
  StringRef Name = Text.take_front(5).take_while(isNameChar);
  if (Name.equals_insensitive("area"))
    return IsEnd ? Kind::AreaEnd : Kind::Area;
  if (Name.equals_insensitive("map"))
    return IsEnd ? Kind::MapEnd : Kind::MapStart;
  return Kind::Other;
}

bool startsToken(StringRef Text) {
  return kindOfTag(Text) != Kind::Other || startsWith(Text, "<!--");
}

/// The text up to the end of the line or the next tag of a map.
StringRef restOfLine(StringRef Text) {
  size_t End = 0;
  while (End < Text.size() && !isLineEnd(Text[End]) &&
         !(End && Text[End] == '<' && startsToken(Text.drop_front(End))))
    ++End;
  return Text.take_front(End);
}

/// The tag that starts \p Text: up to its `>`, or else up to the next tag.
StringRef delimitTag(StringRef Text) {
  char Quote = 0;
  for (size_t I = 1; I < Text.size(); ++I) {
    char C = Text[I];
    if (C == '<') {
      // A title may mention `<map>`.
      StringRef Rest = Text.drop_front(I);
      if (startsToken(Rest) && !(Quote && startsWith(Rest, "<map>")))
        return Text.take_front(I).rtrim();
    } else if (isLineEnd(C)) {
      // The next entry may have lost its `<area` too.
      if (restOfLine(Text.drop_front(I + 1)).contains("shape=") &&
          Text.take_front(I).contains("shape="))
        return Text.take_front(I).rtrim();
    } else if (Quote) {
      Quote = C == Quote ? '\0' : Quote;
    } else if (isQuote(C)) {
      Quote = C;
    } else if (C == '>') {
      // Attributes after it show that this `>` is itself the damage.
      StringRef Tail = Text.drop_front(I + 1);
      Tail = startsToken(Tail) ? "" : restOfLine(Tail).rtrim();
      bool Early = Tail.contains('"') && endsWith(Tail, ">") &&
                   !Tail.contains('<') && !Tail.contains("shape=");
      return Text.take_front(I + 1 + (Early ? Tail.size() : 0));
    }
  }
  return Text.rtrim();
}

/// Makes out each `name="value"` in text that is not XML.
void salvageAttributes(MarkupToken &P) {
  StringRef Text = P.Text;
  P.Attributes.clear();
  for (size_t At = Text.find('='); At != StringRef::npos;
       At = Text.find('=', At + 1)) {
    size_t Start = At;
    while (Start && isNameChar(Text[Start - 1]))
      --Start;
    StringRef Rest = Text.drop_front(At + 1);
    bool Quoted = !Rest.empty() && isQuote(Rest[0]);
    StringRef Value = Rest.drop_front(Quoted).take_until([&](char C) {
      return isQuote(C) || isLineEnd(C) || C == '=' || (!Quoted && C == ' ');
    });
    size_t End = Value.end() - Text.begin();
    End += End < Text.size() && isQuote(Text[End]);
    if (Start != At)
      P.Attributes.push_back(
          {Text.slice(Start, At), Value, Text.slice(Start, End)});
  }
}

/// Says what is wrong with \p P, which the parser rejected at \p Offset.
Fault describeBreak(const MarkupToken &P, size_t Offset) {
  StringRef At = P.Text;
  for (const Attribute &A : P.Attributes) {
    StringRef Value = A.Text.drop_front(A.Name.size() + 1);
    if (Value.size() < 2 || !isQuote(Value[0]) || Value.back() != Value[0])
      return {A.Text, "broken XML: the value of " + quote(A.Name) +
                          " lacks a quotation mark"};
    if (A.Text.begin() <= P.Text.begin() + Offset)
      At = A.Text;
  }
  if (!endsWith(P.Text, ">"))
    return {P.Text, "broken XML: the tag has no closing '>'"};
  return {At, "broken XML: expected an attribute or the end of the tag"};
}

/// Whether \p Raw has an `&` that starts no entity. Graphviz lets through
/// whatever has the form of one.
bool hasBareAmpersand(StringRef Raw) {
  for (size_t At = Raw.find('&'); At != StringRef::npos;
       At = Raw.find('&', At + 1)) {
    StringRef Rest = Raw.drop_front(At + 1);
    Rest.consume_front("#");
    if (!startsWith(Rest.drop_while(llvm::isAlnum), ";"))
      return true;
  }
  return false;
}

class TagParser {
public:
  TagParser(bool IsHTML, Arena &Memory) : IsHTML(IsHTML), Memory(Memory) {}

  void parse(MarkupToken &P) {
    if (P.What == Kind::MapEnd || P.What == Kind::AreaEnd) {
      if (P.Text.drop_front(2).drop_while(isNameChar).ltrim() != ">")
        P.Broken = {P.Text, "broken XML: expected '>' to end the tag"};
      return;
    }
    // The parser works in place, so its pointers give the offsets.
    size_t Size = P.Text.size();
    char *Copy = Memory.Allocate<char>(Size + 1);
    std::memcpy(Copy, P.Text.data(), Size);
    P.Closed = endsWith(P.Text, "/>");
    if (!P.Closed && endsWith(P.Text, ">")) {
      Copy[Size - 1] = '/';
      Copy[Size++] = '>';
    }
    pugi::xml_parse_result Result = Document.load_buffer_inplace(
        Copy, Size, pugi::parse_escapes, pugi::encoding_utf8);
    if (Result && Document.first_child() == Document.last_child() &&
        takeAttributes(P, Copy))
      return;
    salvageAttributes(P);
    P.Broken = describeBreak(P, Result.offset);
  }

private:
  /// Also makes the checks that the parser leaves out. Returns false if the
  /// parser stopped before the end of the tag.
  bool takeAttributes(MarkupToken &P, const char *Copy) const {
    size_t End = 0;
    for (pugi::xml_attribute A : Document.first_child().attributes()) {
      size_t Start = A.value() - Copy;
      End = P.Text.find(P.Text[Start - 1], Start) + 1;
      Attribute New{A.name(), A.value(), P.Text.slice(A.name() - Copy, End)};
      if (!P.Broken)
        check(New, P);
      P.Attributes.push_back(New);
    }
    return !End || P.Text.drop_front(End).ltrim().size() <= 2;
  }

  void check(const Attribute &A, MarkupToken &P) const {
    // No sound tag has so many, and the search for repeats is quadratic.
    constexpr size_t MostAttributes = 64;
    if (P.Attributes.size() == MostAttributes)
      P.Broken = {A.Text, "too many attributes"};
    else if (const Attribute *First = P.find(A.Name))
      P.Broken = {A.Text, "attribute " + quote(A.Name) + " is repeated",
                  First->Text, "first given here"};
    else if (!IsHTML && A.Text.contains('<'))
      P.Broken = {A.Text, "broken XML: '<' in a value; write '&lt;'"};
    else if (!IsHTML && hasBareAmpersand(A.Text))
      P.Broken = {A.Text, "broken XML: '&' starts no entity; write '&amp;'"};
  }

  pugi::xml_document Document;
  bool IsHTML;
  Arena &Memory;
};

/// The size of the comment or declaration that starts \p Text, or zero.
size_t ignorableSize(StringRef Text, size_t LastCommentEnd) {
  if (startsWith(Text, "<!--"))
    return LastCommentEnd >= 4 ? Text.find("-->", 4) + 3 : 0;
  if (!startsWith(Text, "<?") &&
      !Text.take_front(9).equals_insensitive("<!doctype"))
    return 0;
  size_t End = Text.find_first_of("<>", 1);
  return End != StringRef::npos && Text[End] == '>' ? End + 1 : 0;
}

} // namespace

const Attribute *MarkupToken::find(StringRef Name) const {
  for (const Attribute &A : Attributes)
    if (A.Name.size() == Name.size() &&
        (A.Name == Name || A.Name.equals_insensitive(Name)))
      return &A;
  return nullptr;
}

std::vector<MarkupToken> splitMarkup(StringRef Text, bool IsHTML,
                                     Arena &Memory) {
  std::vector<MarkupToken> Tokens;
  Tokens.reserve(std::min<size_t>(Text.size() / 64, 1024));
  TagParser Parser(IsHTML, Memory);
  // Knowing the last `-->` spares each unclosed comment a search to the end.
  size_t CommentsEnd = Text.contains('!') ? Text.rfind("-->") + 1 : 0;
  for (StringRef Rest = Text.ltrim(); !Rest.empty(); Rest = Rest.ltrim()) {
    size_t Offset = Rest.begin() - Text.begin();
    size_t Ahead = CommentsEnd > Offset ? CommentsEnd - 1 - Offset : 0;
    // Files that were joined keep their byte order marks.
    if (size_t Size =
            startsWith(Rest, "\xEF\xBB\xBF") ? 3 : ignorableSize(Rest, Ahead)) {
      Rest = Rest.drop_front(Size);
      continue;
    }
    MarkupToken &P = Tokens.emplace_back();
    P.What = kindOfTag(Rest);
    if (P.What == Kind::Other) {
      P.Text = restOfLine(Rest).rtrim();
      salvageAttributes(P);
    } else {
      P.Text = delimitTag(Rest);
      if (P.What == Kind::MapEnd && !endsWith(P.Text, ">"))
        P.Text = restOfLine(P.Text);
      Parser.parse(P);
    }
    Rest = Rest.drop_front(P.Text.size());
    if (P.What == Kind::AreaEnd && !P.Broken && Tokens.size() > 1 &&
        Tokens.end()[-2].What == Kind::Area) {
      Tokens.pop_back();
      Tokens.back().Closed = true;
    }
  }
  return Tokens;
}

} // namespace inclint::maps
