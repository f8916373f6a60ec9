// One `<area>`, and the checks that need no other.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/MapRecord.h"
#include "Maps/Document.h"
#include "Maps/Links.h"
#include "Maps/Markup.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::maps {
namespace {

/// Removes the digits that start \p Text. Gives zero unless they are a number
/// padded with zeros to just \p Width.
uint32_t takeNumber(StringRef &Text, size_t Width) {
  StringRef Digits = Text.take_while(llvm::isDigit);
  Text = Text.drop_front(Digits.size());
  uint32_t Number = 0;
  if (Digits.size() < Width || Digits.size() > 9 ||
      (Digits.size() > Width && Digits[0] == '0') ||
      Digits.getAsInteger(10, Number))
    return 0;
  return Number;
}

void readId(const Attribute &Id, MapEntry &E) {
  E.Id = Id.Value;
  E.IdText = Id.Text;
  StringRef Rest = Id.Value;
  if (Rest.consume_front("node")) {
    E.What = MapEntry::Kind::Node;
    E.Number = takeNumber(Rest, 1);
  } else if (Rest.consume_front("Node")) {
    E.What = MapEntry::Kind::NumberedNode;
    E.Number = takeNumber(Rest, 6);
  } else if (Rest.consume_front("edge")) {
    E.What = MapEntry::Kind::Edge;
    if (takeNumber(Rest, 1) && Rest.consume_front("_Node"))
      E.Number = takeNumber(Rest, 6);
    if (Rest.consume_front("_Node"))
      E.Head = takeNumber(Rest, 6);
  }
  bool IsEdge = E.What == MapEntry::Kind::Edge;
  if (E.Number && Rest.empty() && (!IsEdge || E.Head))
    return;
  E.What = IsEdge ? MapEntry::Kind::Edge : MapEntry::Kind::Unknown;
  E.Number = E.Head = 0;
  E.fail(Id.Text, "bad id " + quote(Id.Value) + "; expected one like " +
                      (IsEdge ? "'edge1_Node000001_Node000002'"
                              : "'node2' or 'Node000002'"));
}

bool readNumbers(const Attribute &Coords, SmallVectorImpl<int32_t> &Numbers,
                 MapEntry &E) {
  StringRef Rest = Coords.Value;
  for (bool More = !Rest.empty(); More;) {
    size_t Comma = Rest.find(',');
    StringRef Word = Rest.take_front(Comma);
    More = Comma != StringRef::npos;
    Rest = Rest.substr(Word.size() + 1);
    int32_t Number = 0;
    if (Word.getAsInteger(10, Number) && Word.trim().getAsInteger(10, Number)) {
      bool Huge = !Word.empty() && llvm::all_of(Word, llvm::isDigit);
      E.fail(Coords.Text,
             "coordinate " + quote(Word) +
                 (Huge ? " is too large" : " is not a whole number"));
      return false;
    }
    if (Number < 0) {
      E.fail(Coords.Text, "coordinate " + quote(Word) + " is negative");
      return false;
    }
    Numbers.push_back(Number);
  }
  return true;
}

void readOutline(const Attribute &Shape, const Attribute &Coords, MapEntry &E) {
  bool Rectangle = Shape.Value.equals_insensitive("rect");
  bool Circle = Shape.Value.equals_insensitive("circle");
  if (!Rectangle && !Circle && !E.Polygon)
    return E.fail(Shape.Text, "unknown shape " + quote(Shape.Value) +
                                  "; expected 'rect' or 'poly'");
  SmallVector<int32_t, 32> N;
  if (!readNumbers(Coords, N, E))
    return;
  if (E.Polygon ? N.size() < 6 || N.size() % 2 : N.size() != (Circle ? 3 : 4))
    return E.fail(Coords.Text, "shape " + quote(Shape.Value) + " has " +
                                   countOf(N.size(), "coordinate") +
                                   "; expected " +
                                   (E.Polygon ? "3 or more pairs"
                                    : Circle  ? "3"
                                              : "4"));
  if (Circle) {
    E.Bounds = {N[0], N[1], N[0], N[1]};
  } else if (E.Polygon) {
    MapBox B{N[0], N[1], N[0], N[1]};
    for (size_t I = 2; I < N.size(); I += 2)
      B = {std::min(B.Left, N[I]), std::min(B.Top, N[I + 1]),
           std::max(B.Right, N[I]), std::max(B.Bottom, N[I + 1])};
    E.Bounds = B;
  } else if (N[0] > N[2] || N[1] > N[3]) {
    E.fail(Coords.Text, "box is inverted; expected left, top, right, bottom");
  } else if (N[0] == N[2] || N[1] == N[3]) {
    E.fail(Coords.Text, "box is empty");
  } else {
    E.Bounds = {N[0], N[1], N[2], N[3]};
  }
}

void readLink(const Attribute &Href, MapEntry &E, Arena &Memory) {
  E.LinkText = Href.Text;
  E.Target = decodeLink(Href.Value, Memory);
  if (E.Target.Page.empty())
    E.fail(Href.Text, "link " + quote(Href.Value) + " names no page");
  else if (!E.Target.BadEscape.empty())
    E.fail(Href.Text, "link " + quote(Href.Value) +
                          " has the impossible escape " +
                          quote(E.Target.BadEscape));
}

/// Editors add attributes of their own, so only a near miss of a missing one
/// is a fault.
void checkSpelling(const MarkupToken &Area, MapEntry &E) {
  static const StringRef Known[] = {"shape", "coords", "id",     "href",
                                    "title", "alt",    "target", "nohref"};
  for (const Attribute &A : Area.Attributes) {
    if (E.Damage || llvm::is_contained(Known, A.Name))
      continue;
    StringRef Meant = closestMatch(A.Name.lower(), Known);
    if (!Meant.empty() && !Area.find(Meant))
      E.fail(A.Text, "unknown attribute " + quote(A.Name) + "; did you mean " +
                         quote(Meant) + "?");
  }
}

} // namespace

MapEntry readEntry(const MarkupToken &Area, Arena &Memory) {
  MapEntry E;
  E.Text = Area.Text;
  E.Closed = Area.Closed;
  E.Damage = Area.Broken;
  E.Garbled = Area.Broken.has_value();
  checkSpelling(Area, E);
  const Attribute *Shape = Area.find("shape"), *Coords = Area.find("coords");
  const Attribute *Title = Area.find("title");
  E.BlankTitle = Title && Title->Value == " ";
  E.Polygon = Shape && Shape->Value.equals_insensitive("poly");
  if (const Attribute *Id = Area.find("id"))
    readId(*Id, E);
  if (const Attribute *Href = Area.find("href"))
    readLink(*Href, E, Memory);
  if (Shape && Coords) {
    E.CoordsText = Coords->Text;
    readOutline(*Shape, *Coords, E);
  } else {
    E.fail(E.Text,
           "entry has no " + quote(Shape ? "coords" : "shape") + " attribute");
  }
  return E;
}

} // namespace inclint::maps
